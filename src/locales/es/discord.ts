import { say } from "../en/discord.js";
import { translate } from "../translation.js";

export const discord = translate(say, {
  blocked:
    "El AutoMod de este servidor bloqueó mi respuesta. Si hiciste una jugada, está guardada. Pide a alguien de moderación que excluya este canal del filtro.",
  moved: "Este tablero ahora está en {link}",
  movedPrivately: "Este tablero ahora está en un mensaje más reciente, que solo ve quien juega.",
  toMoveThere: "Turno de {player}. El tablero ahora está en {link}",
  playThere: "{player}, tu tablero ahora está en {link}",
  unreadableButton:
    "No puedo leer ese botón. Escribe /parlour help para empezar una partida o encontrar la tuya.",
  unreadable: "No pude leer lo que me envió Discord. Vuelve a intentarlo.",
  lastFollowUp:
    "Discord no me deja enviar más mensajes nuevos aquí, así que mantendré este al día. Después de tu próxima jugada, o cuando vuelvas a mostrar el tablero, recibirás mensajes nuevos.",
  onlyPrivateReplies:
    "En este canal, Discord solo te muestra mis respuestas a ti, así que nadie más podría unirse a esa partida. Empiézala en otro canal, o pide a alguien de moderación que añada Parlour al servidor.",
  restarting: "Parlour se está reiniciando, y tu partida está guardada. Vuelve a intentarlo en un momento.",
});
