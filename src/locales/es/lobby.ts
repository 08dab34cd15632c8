import { say } from "../en/lobby.js";
import { translate } from "../translation.js";

export const lobby = translate(say, {
  joinButton: "Unirse",
  leaveButton: "Salir",
  startButton: "Empezar",
  callOffButton: "Cancelar",
  removeMenu: "Quitar a alguien de la lista",
  confirmLeave: "Sí, salir",
  confirmRemove: "Quitar y retirarme",
  confirmCallOff: "Sí, cancelar",
  carryOn: "No, seguir",

  entrants: "{count, plural, one {# participante} other {# participantes}} (máximo {most}): {players}",
  noEntrants: "Aún no se ha unido nadie.",
  andMore: "{count} más",
  waiting: "Pulsa Unirse para jugar. Arrancamos cuando {organiser} o alguien de moderación pulse Empezar.",
  closesAt: "Si nadie se une ni sale, se cierra {time}.",
  idle: "Se cerró sin empezar, tras una hora de inactividad.",
  calledOff: "Se canceló.",
  removed: "Se quitó a {player} de la lista.",
  removedAfterGame: "Se quitó a {player}, que no tendrá más partidas.",
  withdrew: "Para hacerlo, {player} renunció a su propio puesto.",
  askToLeave: "¿Salir ahora? Abandonas la partida que tengas en curso y no podrás volver.",
  askToRemove:
    "Si quitas a {player} ahora, tú también te retiras: no tendrás más partidas y no podrás ganar. Las partidas en curso se juegan hasta el final. Para conservar tu puesto, pídeselo a alguien de moderación que no juegue.",
  askToCallOff:
    "¿Cancelar para todos? No empezarán más partidas. Las que están en curso se juegan hasta el final y cuentan.",

  needsChannel: "Para esto hacen falta varias personas, así que empiézalo en un canal de un servidor.",
  cannotPost:
    "Para esto, Parlour necesita publicar por su cuenta en este canal, y no puede. Añádelo al servidor y dale aquí los permisos Ver canal y Enviar mensajes. En un hilo privado, menciona a Parlour en un mensaje para añadirlo al hilo.",
  alreadyIn: "Ya te uniste.",
  notIn: "No estás en la lista de participantes.",
  otherNotIn: "{player} no está en la lista de participantes.",
  barred:
    "Te quitaron de la lista, o quitaste a alguien después del inicio, así que no puedes unirte esta vez.",
  full: "No cabe nadie más: ya hay {most} participantes.",
  tooLate: "Ya empezó, así que es tarde para unirse.",
  alreadyStarted: "Ya empezó.",
  runsToItsEnd:
    "Todas las partidas que quedan ya están en curso, así que sigue hasta el final. Alguien de moderación puede terminar antes con <code>/parlour stop</code>.",
  tooFew: "Hacen falta al menos {fewest} participantes. Pide a alguien que pulse Unirse.",
  notOrganiser:
    "Solo {organiser} o alguien de moderación puede {action, select, start {pulsar Empezar} remove {quitar participantes} other {cancelar}}.",
  anotherContest: "Esa pregunta era sobre una edición anterior, así que no se canceló nada.",
});
