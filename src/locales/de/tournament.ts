import { say } from "../en/tournament.js";
import { translate } from "../translation.js";

export const tournament = translate(say, {
  title: "Vier-gewinnt-Turnier",
  command: "Veranstalte ein Knockout oder eine Arena für bis zu 64 Leute",
  optionFormat: "Knockout oder Arena. Im laufenden Turnier: zeigen, mitmachen oder aussteigen",
  optionPace: "Zeit pro Zug: Blitz (Standard) 30 Sekunden, live 10 Minuten, langsam 3 Tage",
  optionMinutes: "Wie viele Minuten eine Arena dauert, von {fewest} bis {most}. Standard ist {usual}",
  example: "ein Turnier veranstalten",
  someMinutes: "eine Minutenzahl",
  noSuchLength: "Eine Arena dauert {fewest} bis {most} Minuten, {typed} geht also nicht.",
  slowArena:
    "Für das langsame Tempo ist eine Arena zu kurz. Wähl Blitz oder live, oder veranstalte ein Knockout.",
  timedKnockout:
    "Ein Knockout dauert, bis jemand gewonnen hat. Lass die Minuten weg oder veranstalte eine Arena.",

  format: "{format, select, arena {Arena} other {Knockout}}",
  pace: "{pace, select, blitz {30 Sekunden pro Zug} slow {3 Tage pro Zug} other {10 Minuten pro Zug}}",
  againButton: "Noch mal spielen",

  knockoutRules:
    "Jedes Duell hat zwei Partien mit getauschten Farben. Bei Gleichstand gibt es ein Stechen: Die Farben werden ausgelost, und bei Remis kommt weiter, wer nicht angefangen hat.",
  round:
    "{players, plural, =2 {Finale} =4 {Halbfinale} =8 {Viertelfinale} =16 {Achtelfinale} other {Runde der #}}",
  firstGame: "{round}, Partie 1 von 2: {first} vs. {second}.",
  secondGame: "{round}, Partie 2 von 2: {first} {score} {second}.",
  decider:
    "{round}, Stechen: {first} vs. {second}. Die Farben wurden ausgelost, und bei Remis gewinnt {second} das Duell.",
  tie: "{first} {score} {second}",
  awaitingOpponent: "Schon weiter: {players}",
  semiFinalists: "Halbfinale erreicht: {players}",
  runnerUp: "Platz 2: {players}",
  leavingKnockout: "Zu jeder Partie wirst du angepingt. Wer aussteigt oder nie zieht, ist raus.",

  arenaRules:
    "{minutes} Minuten lang folgt auf jede Partie die nächste. Ein Sieg bringt 2 Punkte, ein Remis 1, nach zwei Siegen in Folge das Doppelte. Was am Ende noch läuft, wird ausgespielt und zählt.",
  arenaGame: "Arena: {first} ({firstPoints}) vs. {second} ({secondPoints}).",
  row: "{place}. {player} · {points, plural, one {# Punkt} other {# Punkte}}",
  doubling: "×2",
  paused: "Pause",
  removed: "entfernt",
  morePlayers: "… und {count, plural, one {# weitere Person} other {# weitere Personen}}",
  playing: "Gerade am Brett",
  endsAt: "Die Arena schließt {ends}. Partien, die dann noch laufen, zählen mit.",
  leavingArena:
    "Mitmachen geht jederzeit. Mit „Aussteigen“ pausierst du nach deiner Partie und behältst deine Punkte.",
  hasPaused: "{player} pausiert. Neue Partien gibt es erst wieder mit „Mitmachen“.",
  closing: "Die Zeit ist um. Laufende Partien zählen noch.",
  callingOff: "Das Turnier wurde abgesagt. Laufende Partien zählen noch.",
  noWinner: "Das Turnier ist vorbei. Niemand hat den Titel am Brett gewonnen.",

  game: "{first} vs. {second}",
  moreGames: "… und {count, plural, one {# weitere Partie} other {# weitere Partien}}: {list}",
  wins: "{player} gewinnt das Turnier",
  shareTitle: "{players} teilen sich den Titel",
});
