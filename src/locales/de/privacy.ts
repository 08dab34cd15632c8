import { say } from "../en/privacy.js";
import { translate } from "../translation.js";

export const privacy = translate(say, {
  title: "Was ich über dich speichere",
  ids: "Ich speichere deine Discord-ID, aber nie deinen Namen, deinen Avatar oder was du im Chat schreibst. Ich nutze sie nur für die Spiele.",
  games:
    "Ein Spiel, Turnier oder Rennen behalte ich samt Teilnehmenden und Zügen nach dem Ende einen Tag lang, oder 30 Tage, wenn es liegen bleibt.",
  records:
    "Deine Ergebnisse, Wertungen, Serien, Einstellungen und Zeitzone sowie die Server, auf denen du gespielt hast, behalte ich, bis du mich bittest, dich zu vergessen. Andere auf einem Server können deine dortige Statistik sehen.",
  dailies:
    "Das Ergebnis eines Tagesrätsels bleibt bis zum Ende der Folgewoche in den Tabellen deiner Server.",
  deleting:
    "Mit <code>/parlour forget</code> löschst du das alles. Ausgenommen sind schon gepostete Nachrichten und Backups der Person, die diesen Bot betreibt.",
});
