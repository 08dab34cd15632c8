import { say } from "../en/climb.js";
import { translate } from "../translation.js";

export const climb = translate(say, {
  title: "El árbol dormido",

  description: "Explora un árbol milenario y despiértalo (aventura en inglés)",
  whatOption: "Qué hacer, en inglés y con tus palabras: {lines}",
  summary: "Explora un árbol milenario y despiértalo, por tu cuenta o con todo el canal.",
  rules:
    "Un árbol milenario duerme. Despertará cuando su <b>brote dorado</b> quede por encima de toda la <b>copa</b>. Dale forma: <b>injerta</b> un esqueje (graft), <b>dobla</b> una horqueta flexible (bend) o <b>corta</b> una rama (cut) e injértala en otro lugar. Trepar es gratis: solo esas acciones cuentan como jugadas. Todo el canal puede participar. La historia está en inglés: usa los botones o escribe en ese idioma.",
  exampleStart: "hace crecer un árbol a tu medida; añade small o large",
  exampleClimb: "trepa por una rama; también right y down",
  exampleChain: "encadena comandos",
  exampleMeditate: "dibuja lo que harían las acciones más cercanas",
  exampleHint: "revela la siguiente jugada de la victoria más corta",
  exampleDaily: "abre el árbol de hoy, en privado",
  exampleClassic: "visita el Mundo del Árbol Binario",

  sizeButton: "{size, select, small {Árbol pequeño} medium {Árbol mediano} other {Árbol grande}}",
  dailyButton: "Reto diario",
  classicButton: "Árbol Binario",
  leftButton: "Izquierda",
  rightButton: "Derecha",
  downButton: "Bajar",
  swingButton: "Columpiarse",
  rootButton: "A la raíz",
  lookButton: "Mirar",
  mapButton: "Mapa",
  meditateButton: "Meditar",
  foreseeButton: "Meditar y prever",
  placesMenu: "Trepa a un lugar del mapa",
  meditateMenu: "Medita el tiempo que quieras",
  meditateOption: "{seconds, plural, one {# segundo} other {# segundos}}",
  quitButton: "Rendirse",
  confirmQuitButton: "Sí, me rindo",
  undoSeveralButton: "Deshacer {moves}",
  anotherTreeButton:
    "{size, select, small {Otro árbol pequeño} medium {Otro árbol mediano} other {Otro árbol grande}}",
  sameTreeButton: "Mismo árbol",
  biggerTreeButton: "Un árbol más grande",
  nextTreeButton: "Siguiente árbol",
  replayButton: "Victoria más corta",
  earlierButton: "Anterior",
  laterButton: "Siguiente",

  askToQuit: "¿Te rindes? La escalada terminará para todos.",
  askToQuitDaily: "¿Te rindes con el árbol de hoy? Solo cuenta tu primer intento.",
  askToQuitClassic: "¿Terminar la partida para todos y ver en qué parte del árbol estás?",

  didYouMean: "¿Quisiste decir {line}? Aún no ha pasado nada: pulsa el botón o escribe {yes}.",
  whichDidYouMean: "¿Quisiste decir {lines}?",
  askToReplace: "Así se perdería esta escalada. Escribe {yes} para seguir con {line}.",
  unknownWord: "No conozco la palabra {typed}.",
  lostAt: "Perdí el hilo en {typed}.",
  nothingToDo: "No encontré nada que hacer ahí.",
  slip: "Si fue sin querer, {undo} lo deshace.",
  noCompass: "En un árbol no hay brújula: se va a la izquierda (left), a la derecha (right) o abajo (down).",
  tooManyOrders: "Son {count} comandos, y en una línea caben {most} como máximo. Envíala en dos partes.",
  notASeed: "{typed} no es una semilla de 0 a 999999999.",
  hasOwnSize:
    "{typed} no encaja: el árbol {kind, select, daily {diario} other {clásico}} tiene su propio tamaño y semilla.",
  contradicts: "{typed} contradice una palabra anterior.",

  classicWelcome: "Te doy la bienvenida al Mundo del Árbol Binario.",
  classicOpening: "Estás en la raíz de un árbol binario milenario. Aquí los comandos se escriben en inglés.",
  seeNode: "Ves un nodo binario.",
  seeLeaf: "Ves una hoja.",
  cannotClimbUp: "No puedes subir más.",
  alreadyAtRoot: "Ya estás en la raíz.",
  cannotClimbDown: "No puedes bajar más.",
  closeEyes: "Cierras los ojos y te concentras en lo que te rodea.",
  openEyes: "Abres los ojos.",
  notUnderstood: "Lo siento, no te entiendo.",
  noUseForWord: "{typed} no sirve de nada aquí.",
  secondsOutOfRange: "{typed} no está entre uno y nueve.",
  quitAccepted: "De acuerdo.",
  endedHere: "Terminaste la partida aquí:",
  treeInWords: "La raíz se divide en dos nodos binarios, y cada uno de ellos en dos hojas.",
  youAreAt:
    "{path, select, L {Estás en el nodo izquierdo.} R {Estás en el nodo derecho.} LL {Estás en la hoja izquierda del nodo izquierdo.} LR {Estás en la hoja derecha del nodo izquierdo.} RL {Estás en la hoja izquierda del nodo derecho.} RR {Estás en la hoja derecha del nodo derecho.} other {Estás en la raíz.}}",
  goodbye: "Adiós.",
  classicNotStarted: "Empieza ese juego con {start}.",
  classicTakesNoChain: "El juego clásico acepta un solo comando a la vez. Empieza con {start}.",

  opening: "{heading}\nLa historia y los comandos están en inglés.",
  treeSize: "{size, select, small {pequeño} medium {mediano} other {grande}}",
  treeSizeAndSeed: "{size, select, small {pequeño} medium {mediano} other {grande}}, semilla {seed}",
  twist:
    "{theme, select, twins {Brotes gemelos} squirrel {El paso a nivel} blossom {La flor cerrada} bear {El lado pesado} owl {El búho en la cima} limb {La rama agrietada} moth {La polilla a la sombra} other {Injertar y doblar}}",
  par: "par {par}",
  level: "nivel {level}",
  budAndCanopy: "Brote en el nivel {bud}, copa en el {canopy}",
  budsAndCanopy: "Brotes en los niveles {left} y {right}, copa en el {canopy}",
  movesMade: "{moves, plural, one {# jugada} other {# jugadas}}",
  carrying: "Llevas: {items}",
  limbOff: "El árbol no despertará mientras le falte una rama",
  meditating:
    "Cierras los ojos y te concentras en lo que te rodea durante {seconds, plural, one {# segundo} other {# segundos}}.",
  stillMeditating: "Estás meditando y abrirás los ojos {when}. Hasta entonces solo puedes usar {quit}.",

  hintNotice: "Las pistas constan en el resultado, y ganar con ellas no cuenta como récord personal.",
  hintNextMove:
    "El árbol está a {moves, plural, one {# jugada} other {# jugadas}} de despertar. La siguiente: {line}",
  hintTakeBack:
    "No veo cómo ganar desde aquí. Deshaz {moves, plural, one {# jugada} other {# jugadas}}: {line}",

  wonHeading: "El árbol despierta",
  quitHeading: "El árbol sigue durmiendo",
  won: "Victoria en {moves, plural, one {# jugada} other {# jugadas}} (par {par}).",
  wonWithHints:
    "Victoria en {moves, plural, one {# jugada} other {# jugadas}} (par {par}), con {hints, plural, one {# pista} other {# pistas}}.",
  wonWithUndos:
    "Victoria en {moves, plural, one {# jugada} other {# jugadas}} (par {par}), con {undone, plural, one {# jugada deshecha} other {# jugadas deshechas}}.",
  wonWithHintsAndUndos:
    "Victoria en {moves, plural, one {# jugada} other {# jugadas}} (par {par}), con {hints, plural, one {# pista} other {# pistas}} y {undone, plural, one {# jugada deshecha} other {# jugadas deshechas}}.",
  verdictPerfect: "Ni un paso de más. Los búhos hablarán de esto.",
  verdictPerfectBark: "Esto merece grabarse en la corteza.",
  verdictPerfectGardener: "Ni el mejor jardinero lo habría hecho con menos.",
  verdictPerfectRings: "El árbol le dedicará un anillo a este día.",
  verdictPerfectSap: "No se perdió ni una gota de savia.",
  verdictNearPar: "Ni una ardilla lo habría hecho mucho mejor.",
  verdictGood: "Buena escalada, con algún que otro rodeo.",
  verdictSlow: "Con paciencia de jardinero, todo acaba floreciendo.",
  verdictVerySlow: "Te fuiste por las ramas. El árbol se siente halagado.",
  gaveUp:
    "Bajas tras {moves, plural, one {# jugada} other {# jugadas}} (par {par}) y dejas al árbol con sus sueños.",
  wokenBy: "Despertó gracias a {players}.",
  climbedBy: "Escalada de {players}.",
  otherPlayers: "{count} más",
  grownFromSeed:
    "{size, select, small {Un árbol pequeño} medium {Un árbol mediano} other {Un árbol grande}}, de la semilla {seed}",
  replayHeading:
    "{step, plural, =0 {La victoria más corta: el árbol al empezar} other {La victoria más corta: jugada # de {par}}}",
  noReplay: "Aquí no hay ningún árbol terminado. La victoria más corta se puede ver cuando acaba la partida.",
  fewestDeedsOverPar: "mínimo de jugadas sobre el par",
  sharedGaveUp: "El árbol siguió dormido tras {moves, plural, one {# jugada} other {# jugadas}} (par {par}).",
});
