import { say } from "../en/privacy.js";
import { translate } from "../translation.js";

export const privacy = translate(say, {
  title: "Lo que guardo sobre ti",
  ids: "Guardo tu ID de Discord, y nunca tu nombre, tu avatar ni lo que escribes en el chat. Solo lo uso para que funcionen los juegos.",
  games:
    "Conservo cada partida, torneo o carrera, con sus participantes y jugadas, durante un día después de que termine, o 30 días si queda sin actividad.",
  records:
    "Conservo tus resultados, ratings, rachas, preferencias y zona horaria, y en qué servidores has jugado, hasta que me pidas que te olvide. En cada servidor, los demás pueden ver tus estadísticas de allí.",
  dailies:
    "El resultado de un reto diario permanece en las tablas de tus servidores hasta el final de la semana siguiente.",
  deleting:
    "Para borrarlo todo, usa <code>/parlour forget</code>. Eso no borra los mensajes ya publicados ni las copias de seguridad de quien administra este bot.",
});
