import { say } from "../en/climb.js";
import { translate } from "../translation.js";

export const climb = translate(say, {
  title: "Schlummerbaum",

  description: "Erkunde einen uralten Baum und weck ihn auf (auf Englisch)",
  whatOption: "Was du tun willst, auf Englisch: {lines}",
  summary: "Erkunde einen uralten Baum und weck ihn auf, allein oder mit dem ganzen Kanal.",
  rules:
    "Ein uralter Baum schläft. Er erwacht, sobald seine <b>goldene Knospe</b> das ganze <b>Blätterdach</b> überragt. Forme ihn um: <b>Pfropfe</b> einen Trieb auf (graft), <b>biege</b> eine weiche Astgabel (bend) oder <b>schneide</b> einen Ast ab (cut) und pfropfe ihn woanders auf. Klettern kostet nichts, nur Taten sind Züge. Geschichte und Befehle sind auf Englisch: Drück die Buttons oder schreib frei drauflos. Alle im Kanal dürfen mitmachen.",
  exampleStart: "lässt einen passenden Baum wachsen; auch mit small oder large",
  exampleClimb: "klettert einen Ast entlang, ebenso right und down",
  exampleChain: "verkettet Befehle",
  exampleMeditate: "zeigt, was die nächstliegenden Taten bewirken würden",
  exampleHint: "nennt den nächsten Zug auf dem kürzesten Weg zum Sieg",
  exampleDaily: "startet den heutigen Baum, nur für dich",
  exampleClassic: "besucht die Binärbaumwelt",

  sizeButton: "{size, select, small {Kleiner Baum} medium {Mittlerer Baum} other {Großer Baum}}",
  dailyButton: "Tagesrätsel",
  classicButton: "Binärbaumwelt",
  leftButton: "Links",
  rightButton: "Rechts",
  downButton: "Runter",
  swingButton: "Schwingen",
  rootButton: "Zur Wurzel",
  lookButton: "Umsehen",
  mapButton: "Karte",
  meditateButton: "Meditieren",
  foreseeButton: "Meditieren: Vorschau",
  placesMenu: "Zu einem Ort auf der Karte klettern",
  meditateMenu: "Meditieren, solange du magst",
  meditateOption: "{seconds, plural, one {# Sekunde} other {# Sekunden}}",
  quitButton: "Aufgeben",
  confirmQuitButton: "Ja, aufgeben",
  undoSeveralButton: "{moves} Züge zurück",
  anotherTreeButton:
    "{size, select, small {Neuer kleiner Baum} medium {Neuer mittlerer Baum} other {Neuer großer Baum}}",
  sameTreeButton: "Derselbe Baum",
  biggerTreeButton: "Größerer Baum",
  nextTreeButton: "Nächster Baum",
  replayButton: "Lösung zeigen",
  earlierButton: "Zurück",
  laterButton: "Weiter",

  askToQuit: "Diese Klettertour für alle aufgeben?",
  askToQuitDaily: "Den heutigen Baum aufgeben? Nur dein erster Versuch zählt.",
  askToQuitClassic: "Dieses Spiel für alle beenden und sehen, wo im Baum du bist?",

  didYouMean: "Meintest du {line}? Noch ist nichts passiert: Drück drauf oder schreib {yes}.",
  whichDidYouMean: "Meintest du {lines}?",
  askToReplace: "Damit wäre diese Klettertour verloren. Schreib {yes}, um mit {line} weiterzumachen.",
  unknownWord: "Das Wort {typed} kenne ich nicht.",
  lostAt: "Bei {typed} habe ich den Faden verloren.",
  nothingToDo: "Darin erkenne ich keinen Befehl.",
  slip: "Falls das ein Versehen war: {undo} nimmt es zurück.",
  noCompass: "Ein Baum hat keinen Kompass: Hier geht es nach links (left), rechts (right) und unten (down).",
  tooManyOrders:
    "Das sind {count} Befehle, in eine Zeile passen aber höchstens {most}. Schick sie in zwei Teilen.",
  notASeed: "{typed} ist kein Seed von 0 bis 999999999.",
  hasOwnSize:
    "{typed} passt nicht, denn beim {kind, select, daily {heutigen} other {klassischen}} Baum stehen Größe und Seed fest.",
  contradicts: "{typed} widerspricht einem Wort davor.",

  classicWelcome: "Willkommen in der Binärbaumwelt.",
  classicOpening: "Du stehst an der Wurzel eines uralten Binärbaums. Die Befehle sind hier auf Englisch.",
  seeNode: "Du siehst einen binären Knoten.",
  seeLeaf: "Du siehst ein Blatt.",
  cannotClimbUp: "Höher kannst du nicht klettern.",
  alreadyAtRoot: "Du bist schon an der Wurzel.",
  cannotClimbDown: "Tiefer kannst du nicht klettern.",
  closeEyes: "Du schließt die Augen und achtest auf deine Umgebung.",
  openEyes: "Du öffnest die Augen.",
  notUnderstood: "Tut mir leid, das verstehe ich nicht.",
  noUseForWord: "Mit {typed} lässt sich hier nichts anfangen.",
  secondsOutOfRange: "{typed} ist keine Zahl von eins bis neun.",
  quitAccepted: "Alles klar.",
  endedHere: "Hier hast du das Spiel beendet:",
  treeInWords: "Die Wurzel gabelt sich in zwei binäre Knoten und jeder davon in zwei Blätter.",
  youAreAt:
    "{path, select, L {Du bist am linken Knoten.} R {Du bist am rechten Knoten.} LL {Du bist am linken Blatt des linken Knotens.} LR {Du bist am rechten Blatt des linken Knotens.} RL {Du bist am linken Blatt des rechten Knotens.} RR {Du bist am rechten Blatt des rechten Knotens.} other {Du bist an der Wurzel.}}",
  goodbye: "Mach’s gut.",
  classicNotStarted: "Dieses Spiel startest du mit {start}.",
  classicTakesNoChain: "Das klassische Spiel nimmt immer nur einen Befehl. Fang mit {start} an.",

  opening: "{heading}\nGeschichte und Befehle sind auf Englisch.",
  treeSize: "{size, select, small {klein} medium {mittel} other {groß}}",
  treeSizeAndSeed: "{size, select, small {klein} medium {mittel} other {groß}}, Seed {seed}",
  twist:
    "{theme, select, twins {Zwillingsknospen} squirrel {Auf gleicher Höhe} blossom {Die verschlossene Blüte} bear {Die schwere Seite} owl {Die Eule ganz oben} limb {Der angeknackste Ast} moth {Der Falter im Schatten} other {Pfropfen und Biegen}}",
  par: "Par {par}",
  level: "Ebene {level}",
  budAndCanopy: "Knospe auf Ebene {bud}, Blätterdach auf {canopy}",
  budsAndCanopy: "Knospen auf {left} und {right}, Blätterdach auf {canopy}",
  movesMade: "{moves, plural, one {# Zug} other {# Züge}}",
  carrying: "Im Gepäck: {items}",
  limbOff: "Solange ein Ast fehlt, erwacht der Baum nicht",
  meditating:
    "Du schließt die Augen und achtest {seconds, plural, one {# Sekunde} other {# Sekunden}} lang auf deine Umgebung.",
  stillMeditating: "Du meditierst und öffnest die Augen {when}. Bis dahin geht nur {quit}.",

  hintNotice: "Hinweise werden im Ergebnis vermerkt, und ein Sieg mit Hinweis zählt nicht als Bestleistung.",
  hintNextMove:
    "Noch {moves, plural, one {# Zug} other {# Züge}}, bis der Baum erwacht. Als Nächstes: {line}",
  hintTakeBack:
    "Von hier aus finde ich keinen Weg zum Sieg. Nimm {moves, plural, one {# Zug} other {# Züge}} zurück: {line}",

  wonHeading: "Der Baum erwacht",
  quitHeading: "Der Baum schläft weiter",
  won: "Gewonnen in {moves, plural, one {# Zug} other {# Zügen}} (Par {par}).",
  wonWithHints:
    "Gewonnen in {moves, plural, one {# Zug} other {# Zügen}} (Par {par}), mit {hints, plural, one {# Hinweis} other {# Hinweisen}}.",
  wonWithUndos:
    "Gewonnen in {moves, plural, one {# Zug} other {# Zügen}} (Par {par}), mit {undone, plural, one {# zurückgenommenen Zug} other {# zurückgenommenen Zügen}}.",
  wonWithHintsAndUndos:
    "Gewonnen in {moves, plural, one {# Zug} other {# Zügen}} (Par {par}), mit {hints, plural, one {# Hinweis} other {# Hinweisen}} und {undone, plural, one {# zurückgenommenen Zug} other {# zurückgenommenen Zügen}}.",
  verdictPerfect: "Kein Schritt zu viel. Davon werden die Eulen noch lange erzählen.",
  verdictPerfectBark: "Das sollte jemand in die Rinde ritzen.",
  verdictPerfectGardener: "Kürzer geht es auch mit dem grünsten Daumen nicht.",
  verdictPerfectRings: "Diesem Tag widmet der Baum einen eigenen Jahresring.",
  verdictPerfectSap: "Kein Tropfen Harz vergeudet.",
  verdictNearPar: "Ein Eichhörnchen hätte es kaum besser gekonnt.",
  verdictGood: "Sauber geklettert, mit ein, zwei Umwegen.",
  verdictSlow: "Gut Baum will Weile haben.",
  verdictVerySlow: "Du hast die Panoramaroute genommen. Der Baum fühlt sich geschmeichelt.",
  gaveUp:
    "Nach {moves, plural, one {# Zug} other {# Zügen}} (Par {par}) steigst du hinab und überlässt den Baum seinen Träumen.",
  wokenBy: "Geweckt von {players}.",
  climbedBy: "Erklettert von {players}.",
  otherPlayers: "{count, plural, one {# weiteren Person} other {# weiteren}}",
  grownFromSeed:
    "{size, select, small {Ein kleiner Baum} medium {Ein mittlerer Baum} other {Ein großer Baum}}, aus Seed {seed}",
  replayHeading:
    "{step, plural, =0 {Kürzeste Lösung: der Baum zu Beginn} other {Kürzeste Lösung: Zug # von {par}}}",
  noReplay:
    "Hier gibt es noch kein beendetes Spiel. Die kürzeste Lösung kannst du dir ansehen, sobald eins vorbei ist.",
  fewestDeedsOverPar: "wenigste Taten über Par",
  sharedGaveUp: "Nach {moves, plural, one {# Zug} other {# Zügen}} (Par {par}) schlafen gelassen.",
});
