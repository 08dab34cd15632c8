import { say } from "../en/host.js";
import { translate } from "../translation.js";

export const host = translate(say, {
  unknownCommand: "{typed} kenne ich nicht.",
  beginWith: "Fang mit {commands} an oder schau in <code>/parlour help</code>.",
  lineTooLong: "Die Zeile ist zu lang: Erlaubt sind {limit} Zeichen.",
  tooManyWaiting: "Von dir warten schon {limit} Befehle, mehr geht nicht. Versuch es bitte gleich noch mal.",

  failed:
    "Bei mir ist etwas schiefgegangen, der Fehler ist protokolliert. Dein Spiel ist nicht verloren: Versuch es bitte noch mal.",
  unsaved:
    "Ich komme gerade nicht an meinen Speicher, darum hat das nicht geklappt. Deine Spiele sind nicht verloren: Versuch es bitte gleich noch mal.",
  perhapsSaved:
    "Mein Speicher hat nicht geantwortet, darum weiß ich nicht, ob das geklappt hat. Drück gleich einen Button oder sieh mit <code>show</code> nach, wie das Spiel steht.",
  setAside:
    "Etwas, das hier gespeichert war, ließ sich nicht lesen. Ich habe es für die Person beiseitegelegt, die diesen Bot betreibt, und du kannst weiterspielen.",
  newerFormat:
    "Dafür brauche ich etwas, das eine neuere Version von Parlour gespeichert hat (Format {format}), also habe ich es nicht angerührt. Bitte die Person, die diesen Bot betreibt, um ein Update.",
  unknownGame:
    "Dafür brauche ich das Spiel {game}, das dieser Bot nicht mehr anbietet, also habe ich nichts angerührt.",

  thinking: "Ich überlege …",
  keptMovingOn: "Das Spiel ging immer weiter, während ich überlegt habe. Frag bitte noch mal.",
  answeredAlready: "Das wurde schon beantwortet.",
  oneAtATime:
    "Ich sitze noch an deinem letzten Hinweis oder deiner Analyse und mache eins nach dem anderen. Frag noch mal, wenn die Antwort da ist.",
  tooMuchToThinkAbout:
    "Tut mir leid, ich grüble schon über {limit} Dinge, mehr schaffe ich nicht. Frag bitte in ein paar Sekunden noch mal.",

  typeInstead: "Schreib deine Antwort hinter {line}.",
  clearedAway:
    "Das Spiel wurde schon weggeräumt. Mit <code>/parlour help</code> startest du per Knopfdruck ein neues.",
  noSeat: "Bei diesem Spiel bist du nicht dabei. Starte dein eigenes mit {start}.",
  startOwnButton: "Selbst spielen",
  alreadyGoing: "„{title}“ läuft hier schon. {show} zeigt dir das Spiel.",
  otherIsPlaying: "{player} spielt hier schon „{title}“. Versuch es danach noch mal.",
  alreadyPlaying: "Du spielst hier schon „{title}“. {show} zeigt dir das Spiel, und {quit} beendet es.",
  replaceOwn: "Das würde dein laufendes Spiel „{title}“ beenden. Bist du sicher?",
  replaceShared: "Das würde das laufende Spiel „{title}“ hier für alle beenden. Bist du sicher?",
  replaceButton: "Beenden und weiter",
  quitFirst: "Das würde das laufende Spiel „{title}“ beenden. Wenn du das willst, nimm {quit}.",
  tooManyMatches:
    "In diesem Kanal läuft „{title}“ schon {limit}-mal, mehr geht nicht. Warte, bis ein Spiel endet, oder spiel in einem anderen Kanal.",

  shareButton: "Teilen",
  nothingToShare:
    "Du hast hier kein beendetes Tagesrätsel zum Teilen. Probier <code>/pinch start daily</code>.",
  sharedAlready: "Dieses Ergebnis hast du schon geteilt.",

  forgetQuestion:
    "Das löscht deine Ergebnisse, Wertungen, Serien und Spiele auf allen Servern und lässt sich nicht rückgängig machen. Laufende Spiele gibst du damit auf, und für die heutigen Tagesrätsel bekommst du keinen zweiten Versuch.",
  playItButton: "Tagesrätsel spielen",
  forgetButton: "Vergiss mich",
  forgotten: "Erledigt. Ich habe alles gelöscht, was ich über dich gespeichert hatte.",
  forgottenButForFiles:
    "Erledigt. Ich habe alle meine Daten über dich gelöscht. Alte Kopien können in den Dateien der Datenbank bleiben, bis die Datenbank sie neu schreibt.",
  forgottenMeanwhile:
    "Während ich daran gearbeitet habe, hast du mich gebeten, dich zu vergessen. Deshalb habe ich aufgehört.",
  partlyForgotten:
    "Ich habe gelöscht, was ich konnte. Einige Daten bleiben, weil sie beschädigt sind, von einer neueren Parlour-Version gespeichert wurden oder zu einem Spiel gehören, das dieser Bot nicht mehr anbietet. Bitte die Person, die diesen Bot betreibt, das zu beheben, und frag mich dann noch einmal.",
});
