import { common as say } from "../en/common.js";
import { translate } from "../translation.js";

export const common = translate(say, {
  someone: "jemand",
  daily: "Tagesrätsel vom {date}",
  earned: "+{points, plural, one {# Punkt} other {# Punkte}}",
  challengedRecently:
    "Du hast {player} vor Kurzem herausgefordert, und die Herausforderung wurde nicht angenommen. Du kannst {when} wieder fragen. {player} kann dich weiterhin herausfordern.",
  notYours:
    "Nur wer in diesem Spiel mitgespielt hat, darf {action, select, undo {etwas zurücknehmen} quit {es aufgeben} other {es neu starten}}. Wenn es 15 Minuten geruht hat, dürfen es alle.",
  noGame: "„{title}“ läuft hier gerade nicht. Leg mit {start} los.",
  over: "Das Spiel ist vorbei. Starte ein neues mit {start}.",
  startGame: "Spiel starten",
  giveUp: "Aufgeben",
  confirmGiveUp: "Ja, aufgeben",
  confirmRestart: "Ja, neu starten",
  keepPlaying: "Weiterspielen",
  playAgain: "Noch mal spielen",
  optionLine: "Was du tun willst. Lass es leer, um ein Spiel zu starten oder deins zu sehen",
  hint: "Hinweis",
  undo: "Rückgängig",
  fewestOverPar: "wenigste Züge über Par",
});
