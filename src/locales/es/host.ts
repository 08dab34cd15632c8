import { say } from "../en/host.js";
import { translate } from "../translation.js";

export const host = translate(say, {
  unknownCommand: "No conozco {typed}.",
  beginWith: "Empieza con {commands}, o consulta <code>/parlour help</code>.",
  lineTooLong: "Esa línea es demasiado larga: el límite es de {limit} caracteres.",
  tooManyWaiting:
    "Ya tienes {limit} comandos en espera, que es el límite. Vuelve a intentarlo en un momento.",

  failed: "Tuve un error, y quedó registrado. Tu partida está a salvo: vuelve a intentarlo.",
  unsaved:
    "Ahora mismo no puedo usar mi almacenamiento, así que eso no se aplicó. Tus partidas están a salvo: vuelve a intentarlo en un momento.",
  perhapsSaved:
    "Mi almacenamiento no respondió, así que no sé si eso se aplicó. En un momento, pulsa un botón o usa <code>show</code> para ver cómo quedó la partida.",
  setAside:
    "No pude leer algo que estaba guardado aquí. Lo aparté para quien administra este bot, y puedes seguir jugando.",
  newerFormat:
    "Eso necesita algo guardado por una versión más reciente de Parlour (formato {format}), así que lo dejé como estaba. Pide a quien administra este bot que lo actualice.",
  unknownGame:
    "Eso necesita una partida de {game}, un juego que este bot ya no ofrece, así que lo dejé como estaba.",

  thinking: "Pensando…",
  keptMovingOn: "La partida siguió avanzando mientras yo pensaba. Vuelve a preguntar.",
  answeredAlready: "Eso ya se respondió.",
  oneAtATime:
    "Sigo con tu última pista o análisis, y voy de uno en uno. Vuelve a preguntar cuando te llegue.",
  tooMuchToThinkAbout:
    "Lo siento, ya tengo {limit} cosas en las que pensar, y ese es mi límite. Vuelve a preguntar en unos segundos.",

  typeInstead: "Escribe tu respuesta después de {line}.",
  clearedAway: "Esa partida ya se borró. Con <code>/parlour help</code> empiezas otra con un solo toque.",
  noSeat: "No participas en esa partida. Empieza la tuya con {start}.",
  startOwnButton: "Empezar la mía",
  alreadyGoing: "Aquí ya hay una partida de {title} en curso. Puedes verla con {show}.",
  otherIsPlaying: "{player} ya está en una partida de {title} aquí. Vuelve a intentarlo cuando termine.",
  alreadyPlaying:
    "Ya estás jugando una partida de {title} aquí. Puedes verla con {show} o terminarla con {quit}.",
  replaceOwn: "Eso terminaría tu partida de {title} en curso. ¿Quieres continuar?",
  replaceShared: "Eso terminaría para todos la partida de {title} que se juega aquí. ¿Quieres continuar?",
  replaceButton: "Terminarla y seguir",
  quitFirst: "Eso terminaría una partida de {title} que sigue en curso. Si es lo que quieres, usa {quit}.",
  tooManyMatches:
    "Este canal ya tiene {limit} partidas de {title}, que es el límite. Espera a que termine alguna o juega en otro canal.",

  shareButton: "Compartir",
  nothingToShare:
    "Aquí no tienes ningún reto diario terminado que compartir. Prueba <code>/pinch start daily</code>.",
  sharedAlready: "Ya compartiste este resultado.",

  forgetQuestion:
    "Esto borra tus resultados, ratings, rachas y partidas en todos los servidores, y no se puede deshacer. Tus partidas en curso se darán por perdidas y no tendrás un segundo intento en los retos de hoy.",
  playItButton: "Jugar este reto",
  forgetButton: "Borrar mis datos",
  forgotten: "Listo. Borré todo lo que guardaba sobre ti.",
  forgottenButForFiles:
    "Listo. Borré todos mis datos sobre ti. Pueden quedar copias antiguas en los archivos de la base de datos hasta que esta los reescriba.",
  forgottenMeanwhile: "Me pediste borrar tus datos mientras trabajaba en eso, así que lo dejé.",
  partlyForgotten:
    "Borré lo que pude. Quedan algunos datos porque están dañados, los guardó una versión más nueva de Parlour o son de un juego que este bot ya no ofrece. Pide a quien administra este bot que lo arregle y vuelve a pedírmelo.",
});
