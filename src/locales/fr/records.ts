import { say } from "../en/records.js";
import { translate } from "../translation.js";

export const records = translate(say, {
  recordsOf: "<b>Palmarès</b> de {player} ici",
  results:
    "{won, plural, one {# victoire} other {# victoires}}, {lost, plural, one {# défaite} other {# défaites}}, {drawn, plural, one {# nul} other {# nuls}}",
  labelled: "{label} : {value}",
  winsInARow: "{streak} d’affilée (record : {best})",
  points: "{points, plural, one {# point} other {# points}}",
  rating: "cote {rating}",
  provisionalRating: "cote {rating} (provisoire)",
  dailyStreak: "Série quotidienne : {days, plural, one {# jour} other {# jours}}",
  dailyStreakAndBest: "Série quotidienne : {days, plural, one {# jour} other {# jours}} (record : {best})",
  practice: "Entraînement : seule ta première tentative du jour compte.",

  leaderboardOf: "{game} · classement",
  provisionalScore: "{score} (provisoire)",
  won: "{won, plural, one {# victoire} other {# victoires}}",
  you: "Toi",
  nobodyRated: "Personne n’y figure encore. Les cotes viennent des parties entre deux personnes.",
  nobodyScored: "Personne n’y figure encore. Ouvre le bal : {start}.",

  ratingChange: "{player} : cote {was} → {is} ({change})",
  provisionalChange: "{player} : cote {was} → {is} ({change}, provisoire)",
  unratedToday:
    "Partie non cotée : la limite est de {games} parties cotées par jour contre la même personne.",
  unratedIfWins:
    "Partie non cotée si {player} gagne : son avance est déjà de {lead} victoires, en comptant les parties en cours comme gagnées.",
  unratedLead: "Partie non cotée : le camp gagnant avait déjà {lead} victoires d’avance sur l’autre.",
});
