import { say } from "../en/records.js";
import { translate } from "../translation.js";

export const records = translate(say, {
  recordsOf: "<b>Statistik</b> von {player} hier",
  results: "{won} gewonnen, {lost} verloren, {drawn} remis",
  labelled: "{label}: {value}",
  winsInARow: "{streak} in Folge (Rekord {best})",
  points: "{points, plural, one {# Punkt} other {# Punkte}}",
  rating: "Wertung {rating}",
  provisionalRating: "Wertung {rating} (vorläufig)",
  dailyStreak: "Tagesrätsel-Serie: {days, plural, one {# Tag} other {# Tage}}",
  dailyStreakAndBest: "Tagesrätsel-Serie: {days, plural, one {# Tag} other {# Tage}} (Rekord {best})",
  practice: "Übung: Nur dein erster Versuch des Tages zählt.",

  leaderboardOf: "{game} · Bestenliste",
  provisionalScore: "{score} (vorläufig)",
  won: "{won} gewonnen",
  you: "Du",
  nobodyRated: "Noch steht niemand drauf. Wertungen gibt es für Partien zwischen zwei Menschen.",
  nobodyScored: "Noch steht niemand drauf. Mach den Anfang: {start}.",

  ratingChange: "{player}: Wertung {was} → {is} ({change})",
  provisionalChange: "{player}: Wertung {was} → {is} ({change}, vorläufig)",
  unratedToday: "Ungewertet: Zwischen denselben zwei Personen zählen nur {games} Partien pro Tag.",
  unratedIfWins:
    "Ungewertet, falls {player} gewinnt: Der Vorsprung im direkten Vergleich beträgt schon {lead} Siege, wenn laufende Partien als Siege zählen.",
  unratedLead: "Ungewertet: Wer gewonnen hat, lag im direkten Vergleich schon {lead} Siege vorn.",
});
