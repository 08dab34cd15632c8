import { say } from "../en/privacy.js";
import { translate } from "../translation.js";

export const privacy = translate(say, {
  title: "Was ich über dich speichere",
  ids: "Ich speichere deine Discord-ID, aber nie deinen Namen, deinen Avatar oder was du im Chat schreibst. Die ID nutze ich nur für die Spiele.",
  games:
    "Ist ein Spiel, Turnier oder Rennen vorbei, behalte ich es samt Teilnehmenden und Zügen noch einen Tag. Bleibt es unbeendet liegen, sind es 30 Tage.",
  records:
    "Deine Ergebnisse, Wertungen, Serien, Einstellungen und Zeitzone sowie die Server, auf denen du gespielt hast, behalte ich, bis du mich bittest, dich zu vergessen. Andere auf einem Server können deine dortige Statistik sehen.",
  dailies:
    "Das Ergebnis eines Tagesrätsels bleibt bis zum Ende der Folgewoche in den Tabellen deiner Server.",
  deleting:
    "Mit <code>/parlour forget</code> löschst du das alles. Ausgenommen sind Nachrichten, die schon gepostet wurden, sowie Backups der Person, die diesen Bot betreibt.",
});
