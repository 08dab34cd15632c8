import { say } from "../en/connect4-starts.js";
import { translate } from "../translation.js";

export const connect4Starts = translate(say, {
  openButton: "Alle herausfordern",
  termsButton: "Größe und Tempo",
  dailyButton: "Tagesrätsel",
  puzzleButton: "Sieg in {depth}",
  computerButton: "Gegen den Computer",
  levelButton: "Stufe {level, select, easy {leicht} medium {mittel} hard {schwer} other {perfekt}}",
  gamesButton: "Partien hier",
  showButton: "Brett zeigen",

  opponentMenu: "Jemanden herausfordern",
  computerMenu: "Gegen den Computer spielen",
  computerOption:
    "{level, select, easy {Leicht} medium {Mittel} hard {Schwer} other {Perfekt}}, {first, select, me {du fängst an} other {der Computer fängt an}}",

  backButton: "Zurück",
  termsHeading: "Vier gewinnt: Herausforderung",
  terms:
    "Das Brett hat {columns} Spalten und {rows} Reihen, und ein Zug dauert bis zu {pace, select, slow {3 Tage} blitz {30 Sekunden} other {10 Minuten}}.",
  termsNextStep: "Ändere, was du magst, und fordere dann jemanden heraus oder gleich alle.",
  length: "{side, select, columns {{count} Spalten} other {{count} Reihen}}",
  paceButton: "{pace, select, slow {Tempo: langsam} blitz {Tempo: Blitz} other {Tempo: live}}",
});
