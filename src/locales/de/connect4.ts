import { say } from "../en/connect4.js";
import { translate } from "../translation.js";

export const connect4 = translate(say, {
  title: "Vier gewinnt",

  level: "{level, select, easy {leicht} medium {mittel} hard {schwer} other {perfekt}}",
  slowPace: "langsames Tempo",
  blitzPace: "Blitz",
  winIn: "Sieg in {depth}",
  colour: "<colour>{side, select, 1 {Rot} other {Gelb}}</colour>",
  versus: "{first} vs. {second}",
  moveList: "Züge: {moves}",
  noMoves: "Züge: noch keine",

  challenged: "{to}, {from} fordert dich heraus!",
  openChallenge: "{from} nimmt es mit allen auf. Wer traut sich?",
  challengerMovesFirst: "Wer herausfordert, fängt an.",
  youMoveFirst: "Du fängst an.",
  offerEnds: "Die Herausforderung läuft {deadline} ab.",
  declined: "{to} hat die Herausforderung von {from} abgelehnt.",
  cancelled: "{from} hat die Herausforderung zurückgezogen.",
  expired: "Die Herausforderung von {from} ist ohne Antwort abgelaufen.",

  played: "{player} hat Spalte {column} gespielt.",
  toMove: "{mover} ist am Zug.",
  timeRunsOut: "Die Zeit läuft {deadline} ab.",
  timeAllowed:
    "{pace, select, blitz {Beide haben eine Minute für den ersten Zug, danach 30 Sekunden pro Zug.} slow {Ein Zug darf 3 Tage dauern.} other {Ein Zug darf 10 Minuten dauern.}}",
  moreTime: "Ich war während dieses Zugs zeitweise nicht erreichbar, darum gibt es noch eine Minute.",
  thinking: "{mover} überlegt …",
  toMoveAndWin: "{mover} ist am Zug und kann in {discs, plural, one {# Zug} other {# Zügen}} gewinnen.",
  drawOffered: "{player} bietet Remis an. Das gilt, bis {opponent} zieht.",
  confirmResign: "Diese Partie aufgeben? Zum Weiterspielen verwirf einfach diese Nachricht.",

  wins: "{winner} gewinnt!",
  resigned: "{loser} hat aufgegeben.",
  outOfTime: "{loser} hat die Zeit überschritten.",
  drawn: "Das Brett ist voll: Remis.",
  agreed: "Beide haben sich auf Remis geeinigt.",
  lapsed:
    "Die Zeit lief ab, während jemand nicht erreichbar war. Die Partie ist verfallen, und niemand hat verloren.",
  unrated:
    "{why, select, size {Ungewertet: Gewertet wird nur ein Brett mit 7 Spalten und 6 Reihen.} lapsed {Ungewertet: Eine verfallene Partie hat kein Ergebnis.} other {Ungewertet: Die Partie endete, bevor beide gezogen hatten.}}",
  unratedComputer: "Ungewertet: Gewertet werden nur Partien zwischen Menschen.",
  puzzleSolved: "Gelöst! {player} gewinnt.",
  puzzleAbandoned: "{player} hat dieses Rätsel ungelöst gelassen.",
  puzzleMissed: "Nicht ganz: Nach diesem Zug gibt es keinen Sieg in {depth} mehr.",
  secondTry: "Ein weiterer Versuch bei einem Rätsel ist Übung und zählt nicht.",
  sharedPuzzle: "{result, select, solved {Gelöst} other {Nicht gelöst}}",
  sharedPuzzleWithHint: "{result, select, solved {Gelöst, mit Hinweis} other {Nicht gelöst, trotz Hinweis}}",

  pingChallenged: "{player}, du wurdest zu „Vier gewinnt“ herausgefordert.",
  pingAccepted: "{player}, deine Herausforderung zu „Vier gewinnt“ wurde angenommen.",
  pingYourMove: "{player}, du bist bei „Vier gewinnt“ am Zug.",
  pingTimeShort: "{player}, du bist bei „Vier gewinnt“ am Zug. Deine Zeit läuft {deadline} ab.",
  pingWonOnTime: "{player} siegt bei „Vier gewinnt“ auf Zeit.",
  pingDrawOffered: "{player}, dir wurde bei „Vier gewinnt“ ein Remis angeboten.",
  pingOver: "{player}, deine Partie „Vier gewinnt“ ist vorbei.",

  acceptButton: "Annehmen",
  declineButton: "Ablehnen",
  cancelButton: "Zurückziehen",
  resignButton: "Aufgeben",
  offerDrawButton: "Remis anbieten",
  acceptDrawButton: "Remis annehmen",
  confirmResignButton: "Ja, aufgeben",
  retryButton: "Neuer Versuch",
  rematchButton: "Revanche",
  reviewButton: "Analyse",
  newChallengeButton: "Neu herausfordern",

  recordComputer: "Gegen den Computer",
  recordLevel: "Gegen Stufe {level, select, easy {leicht} medium {mittel} hard {schwer} other {perfekt}}",
  recordLevelWithHints:
    "Gegen Stufe {level, select, easy {leicht} medium {mittel} hard {schwer} other {perfekt}}, mit Hinweisen",
  recordPuzzles: "Rätsel",
  recordTournaments: "Turniersiege",
  recordFewestDiscs:
    "wenigste Steine zum Sieg gegen Stufe {level, select, easy {leicht} medium {mittel} hard {schwer} other {perfekt}}",

  noGame: "Du spielst hier gerade keine Partie „Vier gewinnt“. Starte eine mit {challenge} oder {computer}.",
  alreadyChallenged: "Diese Herausforderung wartet schon auf Antwort. {show} zeigt sie dir.",
  notAccepted: "Diese Herausforderung wurde noch nicht angenommen. {show} zeigt sie dir.",
  stillGoing: "Deine Partie läuft noch. {show} zeigt sie dir.",
  over: "Die Partie ist vorbei. {ending} {show} zeigt sie dir.",
  computerSize: "Der Computer spielt nur auf 7×6. Lass die Größe weg, um gegen ihn zu spielen.",
  challengedSelf: "Du kannst dich nicht selbst herausfordern.",
  challengedBot: "{bot} ist ein Bot, und Bots können meine Buttons nicht drücken.",
  nobodyElse: "Diesen Chat sieht sonst niemand. Fordere Leute also auf einem Server heraus.",
  tryComputer: "Wenn du sofort spielen willst, probier {computer}.",
  nameOpponent: "Ihr teilt euch eine Tastatur, also gib an, wer gegen dich spielt: {example}.",
  ownChallenge: "Das ist deine eigene Herausforderung. Warte auf Antwort oder drück „Zurückziehen“.",
  onlyChallengerCancels: "Nur {from} kann diese Herausforderung zurückziehen.",
  meantForAnother: "Diese Herausforderung ist für {to}. Starte deine eigene mit {open}.",
  openNeedsNoAnswer:
    "Eine Herausforderung an alle musst du nicht ablehnen: Überlass sie einfach den anderen.",
  notYourTurn: "Du bist noch nicht am Zug: {player} überlegt.",
  columnFull: "Spalte {column} ist voll.",
  noSuchColumn: "Spalte {column} gibt es nicht, nur 1 bis {columns}.",
  tooEarlyToOffer:
    "Remis kannst du anbieten, sobald ein Drittel des Bretts voll ist. Dazu {discs, plural, one {fehlt noch # Stein} other {fehlen noch # Steine}}.",
  offeredLately:
    "Dein letztes Angebot wurde ausgeschlagen. Ein neues geht nach {discs, plural, one {# weiteren Stein} other {# weiteren Steinen}}.",
  ownOffer: "Du hast Remis angeboten, und nur {player} kann es annehmen.",
  noOffer: "Gerade bietet niemand Remis an.",
  computerPlaysOn:
    "Der Computer spielt jede Partie zu Ende. Auf Remis einigen kannst du dich nur mit Menschen.",
  stillYourMove: "Du bist immer noch am Zug.",
});
