import { say } from "../en/pinch.js";
import { translate } from "../translation.js";

export const pinch = translate(say, {
  title: "Pinch",
  raceTitle: "Pinch-Rennen",
  racesWon: "Gewonnene Rennen",

  level: "{level, select, easy {leicht} medium {mittel} other {schwer}}",
  moveCount: "{moves, plural, one {# Zug} other {# Züge}}",
  par: "Par {par}",
  lastMove: "zuletzt {move}",
  hinted: "mit Hinweis",
  scale: "Maßstab: Ein Block steht für bis zu {unit, number}.",

  cellIs: "Feld {position} ist {value}.",
  cellIsMinus: "Feld {position} ist minus {value}.",
  moveInWords: "{direction, select, up {Feld {position} rauf} other {Feld {position} runter}}",

  howToPlay:
    "Bring jedes Feld auf 0. Zupfen ändert ein Feld um 2 und seine Nachbarn um 1. Für Feld 1 geht das mit {up} oder {down}.",
  solved:
    "<b>Gelöst in {moves, plural, one {# Zug} other {# Zügen}}</b>, {over, plural, =0 {genau Par} other {# über Par}}!",
  solvedWithHints:
    "<b>Gelöst in {moves, plural, one {# Zug} other {# Zügen}}</b>, {over, plural, =0 {genau Par} other {# über Par}}, mit Hinweisen.",
  startsFlat: "Schon <b>gelöst</b>: Dieses Brett ist von Anfang an glatt.",
  unfinished: "Du hast dieses Brett nicht zu Ende gespielt.",
  sharedUnfinished: "Aufgegeben nach {moves, plural, one {# Zug} other {# Zügen}}.",
  sharedUnfinishedWithHints: "Aufgegeben nach {moves, plural, one {# Zug} other {# Zügen}}, mit Hinweisen.",
  unsolvable: "Dieses Brett ist <b>unlösbar</b>, da hilft alles Zupfen nichts.",
  nearestSolvable: "Die ähnlichste lösbare Variante ist {cells} (geändert: {changed}).",
  changedCell: "Feld {position}",
  playNearest: "Spiel sie mit {start}.",
  replayed: "Noch mal dasselbe Brett, diesmal ohne Punkte.",
  restarted: "Zurück auf Anfang.",
  undoneDaily: "Zurückgenommen. Im Tagesrätsel zählt der Zug trotzdem.",
  restartedDaily: "Zurück auf Anfang. Im Tagesrätsel zählen deine bisherigen Züge trotzdem.",

  raceTerms: "Jeder Zug zählt, auch wenn du ihn zurücknimmst. Das Rennen endet {ends}.",
  seeTable: "Die Tabelle im Kanal zeigt, wie alle abgeschnitten haben.",
  undoneRace: "Zurückgenommen. Im Rennen zählt der Zug trotzdem.",
  restartedRace: "Zurück auf Anfang. Im Rennen zählen deine bisherigen Züge trotzdem.",
  outOfTime: "<b>Die Zeit ist um.</b> Das Rennen war vorbei, bevor du dieses Brett gelöst hast.",
  noHintsInRace: "Im Rennen gibt es keine Hinweise.",
  noHintsOnCopy:
    "Dieses Brett verrät das aus deinem Rennen. Hinweise gibt es erst, wenn dessen Zeit um ist, also {ends}.",
  nearDaily:
    "Dieses Brett ähnelt zu sehr dem Tagesrätsel vom {date}. Hinweise gibt es erst, wenn du das Tagesrätsel gespielt hast.",
  nearLiveBoard:
    "Dieses Brett ähnelt zu sehr einem anderen, das du noch spielst. Spiel das andere zu Ende und versuch es dann noch mal.",
  noSecondGo:
    "Im Rennen hast du nur einen Versuch. Du kannst dieses Brett wieder spielen, wenn die Zeit um ist, also {ends}.",

  hintMove:
    "{direction, select, up {Zupf <b>Feld {position} rauf</b>.} other {Zupf <b>Feld {position} runter</b>.}}",
  hintDistance: "Noch {moves, plural, one {# Zug} other {# Züge}}, bis alles glatt ist.",
  hintCost: "Mit Hinweisen bringt dieses Brett nur die Hälfte der Punkte.",
  hintCostDaily: "Mit Hinweisen landest du im Tagesrätsel hinter allen, die es ohne lösen.",

  levelButton: "{level, select, easy {Leicht} medium {Mittel} hard {Schwer} other {Tagesrätsel}}",
  raceButton: "{level, select, easy {Rennen: leicht} medium {Rennen: mittel} other {Rennen: schwer}}",
  ownBoardButton: "Eigenes Brett",
  ownBoardTitle: "Dein eigenes Pinch-Brett",
  ownBoardLabel: "Bis zu {most} Zahlen, etwa 3 2 0 1",
  restartButton: "Neu starten",
  sameBoardButton: "Dasselbe Brett",
  showButton: "Mein Brett zeigen",
  pinchMenu: "{direction, select, up {Ein Feld raufzupfen} other {Ein Feld runterzupfen}}",
  pinchOption:
    "{direction, select, up {Feld {position} rauf, derzeit {value}} other {Feld {position} runter, derzeit {value}}}",
  nearestButton: "Lösbare Variante",
  harderButton: "{level, select, medium {Stufe mittel} other {Stufe schwer}}",

  askToQuit: "Dieses Brett aufgeben?",
  askToQuitDaily: "Das heutige Brett aufgeben? Nur dein erster Versuch zählt.",
  askToQuitRace: "Das Rennen aufgeben? Einen zweiten Versuch gibt es nicht.",
  askToRestartRace: "Dieses Brett auf Anfang setzen? Im Rennen zählen deine bisherigen Züge trotzdem.",
  askToRestart: "Dieses Brett auf Anfang setzen und deine Züge verwerfen?",
  askToRestartDaily: "Dieses Brett auf Anfang setzen? Im Tagesrätsel zählen deine bisherigen Züge trotzdem.",
  askToMend: "Dieses Brett samt deinen Zügen gegen die ähnlichste lösbare Variante tauschen?",
  confirmMendButton: "Ja, Brett tauschen",

  alreadySolvable: "Dein Brett ist so, wie es ist, lösbar. {show} zeigt es dir noch mal.",
  alreadyAtStart: "Dieses Brett steht schon auf Anfang. Mach einen Zug, etwa {example}.",
  noSuchPosition:
    "Feld {position} gibt es nicht. {cells, plural, =1 {Es gibt nur Feld 1} other {Wähl ein Feld von 1 bis #}}, etwa so: {example}.",
  nothingToUndo: "Es gibt noch nichts zurückzunehmen. Mach einen Zug, etwa {example}.",
  undoLimit:
    "Du kannst nur {most, plural, one {# Zug} other {# Züge}} zurücknehmen. Zupf stattdessen in die andere Richtung oder hol dir Hilfe mit {hint}.",
  tooManyCells: "{typed} hat {cells, plural, one {# Feld} other {# Felder}}, erlaubt sind höchstens {most}.",

  aCellList: "eine Zahlenreihe wie 3 2 0 1",
  aPosition: "eine Feldnummer ab 1",

  command: "Ein Rätsel für dich allein: Zupf eine Zahlenreihe glatt",
  commandStart: "Starte ein Brett",
  commandUp: "Erhöhe ein Feld um 2 und seine Nachbarn um 1",
  commandDown: "Senke ein Feld um 2 und seine Nachbarn um 1",
  commandUndo: "Nimm deinen letzten Zug zurück",
  commandRestart: "Spiel dasselbe Brett von vorn",
  commandHint: "Hol dir einen Hinweis auf den besten nächsten Zug",
  commandShow: "Zeig dein Brett noch mal",
  commandQuit: "Gib dein Brett auf",
  commandRace: "Spiel mit anderen auf demselben Brett um die Wette",
  optionRaceLevel:
    "leicht, mittel oder schwer, oder was du im Rennen hier tun willst, etwa mitmachen oder zeigen",
  optionBoard: "leicht, mittel, schwer, Tagesrätsel oder eigene Zahlen wie 3 2 0 1",
  optionPosition: "Welches Feld, ab 1 gezählt",

  summary: "Zupf eine Zahlenreihe in möglichst wenigen Zügen glatt.",
  rules:
    "Bring jedes Feld auf 0. Zupfst du ein Feld rauf, steigt es um 2 und jeder Nachbar um 1. Zupfst du es runter, sinken sie genauso.",
  rulesExample:
    "Zupfst du Feld 3 rauf, wird aus {before} die Reihe {after}. Par ist die Zugzahl der kürzesten Lösung. Auf schwereren Brettern ist der naheliegende Zug oft falsch.",

  exampleEasy: "gibt dir ein Brett; auch mit mittel oder schwer",
  exampleDaily: "gibt dir das heutige Brett, für alle dasselbe",
  exampleOwn: "startet dein eigenes Brett",
  exampleUp: "zupft das dritte Feld rauf",
  exampleDown: "zupft das erste Feld runter",
  exampleUndo: "nimmt einen Zug zurück",
  exampleRestart: "setzt das Brett auf Anfang",
  exampleRace: "eröffnet ein Rennen: dasselbe Brett für alle, die wenigsten Züge gewinnen",
  exampleHint: "verrät einen optimalen Zug, halbiert aber die Punkte",
});
