import { say } from "../en/climb.js";
import { translate } from "../translation.js";

export const climb = translate(say, {
  title: "L’Arbre endormi",

  description: "Explore un arbre ancien et réveille-le (aventure en anglais)",
  whatOption: "Que faire, avec tes mots, en anglais : {lines}",
  summary: "Explore un arbre ancien et réveille-le, en solo ou avec tout le salon.",
  rules:
    "Un arbre ancien dort. Il s’éveillera quand son <b>bourgeon d’or</b> dépassera tout le <b>feuillage</b>. Remodèle-le : <b>greffe</b> une bouture (graft), <b>plie</b> une fourche souple (bend) ou <b>coupe</b> une branche (cut) pour la greffer ailleurs. Grimper ne coûte rien : seuls ces gestes comptent comme des coups. Utilise les boutons ou tes propres mots. Tout le salon peut participer. Le récit et les commandes sont en anglais.",
  exampleStart: "fait pousser un arbre à ta mesure ; ajoute small ou large",
  exampleClimb: "grimpe sur une branche ; essaie aussi right et down",
  exampleChain: "enchaîne des commandes",
  exampleMeditate: "dessine l’effet des gestes les plus proches",
  exampleHint: "donne le prochain coup du plus court chemin",
  exampleDaily: "lance l’arbre du jour, en privé",
  exampleClassic: "visite le monde de l’Arbre binaire",

  sizeButton: "{size, select, small {Petit arbre} medium {Arbre moyen} other {Grand arbre}}",
  dailyButton: "Arbre du jour",
  classicButton: "L’Arbre binaire",
  leftButton: "Gauche",
  rightButton: "Droite",
  downButton: "Descendre",
  swingButton: "Se balancer",
  rootButton: "À la racine",
  lookButton: "Regarder",
  mapButton: "Carte",
  meditateButton: "Méditer",
  foreseeButton: "Méditer : prévoir",
  placesMenu: "Grimper vers un lieu de la carte",
  meditateMenu: "Choisir combien de temps méditer",
  meditateOption: "{seconds, plural, one {# seconde} other {# secondes}}",
  quitButton: "Abandonner",
  confirmQuitButton: "Oui, abandonner",
  undoSeveralButton: "Annuler {moves} coups",
  anotherTreeButton:
    "{size, select, small {Autre petit arbre} medium {Autre arbre moyen} other {Autre grand arbre}}",
  sameTreeButton: "Même arbre",
  biggerTreeButton: "Un arbre plus grand",
  nextTreeButton: "Arbre suivant",
  replayButton: "Le plus court chemin",
  earlierButton: "Précédent",
  laterButton: "Suivant",

  askToQuit: "Abandonner cette ascension pour tout le monde ?",
  askToQuitDaily: "Abandonner l’arbre du jour ? Seule ta première tentative compte.",
  askToQuitClassic: "Terminer cette partie pour tout le monde, et voir où tu es dans l’arbre ?",

  didYouMean: "Tu voulais dire {line} ? Rien n’a encore bougé : appuie dessus, ou réponds {yes}.",
  whichDidYouMean: "Tu voulais dire {lines} ?",
  askToReplace: "Cette ascension serait perdue. Réponds {yes} pour confirmer {line}.",
  unknownWord: "Je ne connais pas le mot {typed}.",
  lostAt: "J’ai perdu le fil à {typed}.",
  nothingToDo: "Je n’ai rien trouvé à faire là-dedans.",
  slip: "Si c’était une fausse manœuvre, {undo} l’annule.",
  noCompass: "Pas de boussole dans un arbre : on va à gauche (left), à droite (right) ou en bas (down).",
  tooManyOrders:
    "Cela fait {count} commandes, et une ligne en enchaîne {most} au plus. Envoie-la en deux fois.",
  notASeed: "{typed} n’est pas une graine de 0 à 999999999.",
  hasOwnSize:
    "{typed} ne convient pas : l’arbre {kind, select, daily {du jour} other {classique}} a déjà sa taille et sa graine.",
  contradicts: "{typed} contredit un mot précédent.",

  classicWelcome: "Bienvenue dans le monde de l’Arbre binaire.",
  classicOpening: "Tu es à la racine d’un très vieil arbre binaire. Ici, les commandes se tapent en anglais.",
  seeNode: "Tu vois un nœud binaire.",
  seeLeaf: "Tu vois une feuille.",
  cannotClimbUp: "Tu ne peux pas grimper plus haut.",
  alreadyAtRoot: "Tu es déjà à la racine.",
  cannotClimbDown: "Tu ne peux pas descendre plus bas.",
  closeEyes: "Tu fermes les yeux et te concentres sur ce qui t’entoure.",
  openEyes: "Tu ouvres les yeux.",
  notUnderstood: "Pardon, je ne comprends pas.",
  noUseForWord: "{typed} ne sert à rien ici.",
  secondsOutOfRange: "{typed} n’est pas entre un et neuf.",
  quitAccepted: "D’accord.",
  endedHere: "Tu as terminé la partie ici :",
  treeInWords: "La racine se divise en deux nœuds binaires, et chacun d’eux en deux feuilles.",
  youAreAt:
    "{path, select, L {Tu es sur le nœud gauche.} R {Tu es sur le nœud droit.} LL {Tu es sur la feuille gauche du nœud gauche.} LR {Tu es sur la feuille droite du nœud gauche.} RL {Tu es sur la feuille gauche du nœud droit.} RR {Tu es sur la feuille droite du nœud droit.} other {Tu es à la racine.}}",
  goodbye: "Au revoir.",
  classicNotStarted: "Lance cette partie avec {start}.",
  classicTakesNoChain: "Le jeu classique prend une commande à la fois. Commence par {start}.",

  opening: "{heading}\nLe récit et les commandes sont en anglais.",
  treeSize: "{size, select, small {petit} medium {moyen} other {grand}}",
  treeSizeAndSeed: "{size, select, small {petit} medium {moyen} other {grand}}, graine {seed}",
  twist:
    "{theme, select, twins {Les Bourgeons jumeaux} squirrel {Le Passage à niveau} blossom {La Fleur close} bear {Le Côté lourd} owl {La Chouette au sommet} limb {La Branche fêlée} moth {Le Papillon de l’ombre} other {Greffer et plier}}",
  par: "par {par}",
  level: "niveau {level}",
  budAndCanopy: "Bourgeon au niveau {bud}, feuillage au niveau {canopy}",
  budsAndCanopy: "Bourgeons à {left} et {right}, feuillage à {canopy}",
  movesMade: "{moves, plural, one {# coup} other {# coups}}",
  carrying: "Sur toi : {items}",
  limbOff: "L’arbre ne s’éveillera pas avec une branche en moins",
  meditating:
    "Tu fermes les yeux et te concentres sur ce qui t’entoure pendant {seconds, plural, one {# seconde} other {# secondes}}.",
  stillMeditating: "Tu médites, et tu rouvriras les yeux {when}. D’ici là, seul {quit} est possible.",

  hintNotice: "Les indices figurent dans le score, et une victoire avec indice ne bat aucun record.",
  hintNextMove:
    "L’arbre est à {moves, plural, one {# coup} other {# coups}} du réveil. Prochain coup : {line}",
  hintTakeBack:
    "Je ne vois aucun moyen de gagner d’ici. Annule {moves, plural, one {# coup} other {# coups}} : {line}",

  wonHeading: "L’arbre s’éveille",
  quitHeading: "L’arbre dort toujours",
  won: "Victoire en {moves, plural, one {# coup} other {# coups}} (par {par}).",
  wonWithHints:
    "Victoire en {moves, plural, one {# coup} other {# coups}} (par {par}), avec {hints, plural, one {# indice} other {# indices}}.",
  wonWithUndos:
    "Victoire en {moves, plural, one {# coup} other {# coups}} (par {par}), avec {undone, plural, one {# coup annulé} other {# coups annulés}}.",
  wonWithHintsAndUndos:
    "Victoire en {moves, plural, one {# coup} other {# coups}} (par {par}), avec {hints, plural, one {# indice} other {# indices}} et {undone, plural, one {# coup annulé} other {# coups annulés}}.",
  verdictPerfect: "Pas un geste de trop. Les chouettes en parleront longtemps.",
  verdictPerfectBark: "Voilà qui mérite d’être gravé dans l’écorce.",
  verdictPerfectGardener: "Aucun jardinier n’aurait fait plus court.",
  verdictPerfectRings: "L’arbre gardera un cerne en souvenir de ce jour.",
  verdictPerfectSap: "Pas une goutte de sève perdue.",
  verdictNearPar: "Un écureuil n’aurait guère fait mieux.",
  verdictGood: "Une belle ascension, à un ou deux détours près.",
  verdictSlow: "Lentement mais sûrement, comme au jardin.",
  verdictVerySlow: "Tu as pris le chemin des écoliers. L’arbre est flatté.",
  gaveUp:
    "Tu redescends après {moves, plural, one {# coup} other {# coups}} (par {par}), et laisses l’arbre à ses rêves.",
  wokenBy: "Réveillé par {players}.",
  climbedBy: "Escaladé par {players}.",
  otherPlayers: "{count, plural, one {# autre} other {# autres}}",
  grownFromSeed:
    "{size, select, small {Un petit arbre} medium {Un arbre moyen} other {Un grand arbre}}, né de la graine {seed}",
  replayHeading:
    "{step, plural, =0 {Le plus court chemin : l’arbre au départ} other {Le plus court chemin : coup # sur {par}}}",
  noReplay:
    "Il n’y a pas d’arbre terminé à revoir ici. Le plus court chemin se dévoile une fois la partie finie.",
  fewestDeedsOverPar: "plus petit écart au par",
  sharedGaveUp: "Toujours endormi après {moves, plural, one {# coup} other {# coups}} (par {par}).",
});
