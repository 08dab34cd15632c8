import { say } from "../en/tournament.js";
import { translate } from "../translation.js";

export const tournament = translate(say, {
  title: "Torneio de Lig 4",
  command: "Organize um mata-mata ou uma arena para até 64 pessoas",
  optionFormat: "mata-mata ou arena; ou mostrar, entrar ou sair, para o torneio que está rolando",
  optionPace: "blitz, o padrão, dá 30 segundos por jogada; ao vivo, 10 minutos; lento, 3 dias",
  optionMinutes: "Quantos minutos dura uma arena, de {fewest} a {most}. O padrão é {usual}",
  example: "organiza um torneio",
  someMinutes: "um número de minutos",
  noSuchLength: "Uma arena dura de {fewest} a {most} minutos, então {typed} não serve.",
  slowArena: "Uma arena é curta demais para o ritmo lento. Escolha blitz ou ao vivo, ou faça um mata-mata.",
  timedKnockout: "Um mata-mata dura até alguém vencer. Tire os minutos ou faça uma arena.",
  format: "{format, select, arena {Arena} other {Mata-mata}}",
  pace: "{pace, select, blitz {30 segundos por jogada} slow {3 dias por jogada} other {10 minutos por jogada}}",
  againButton: "Jogar de novo",
  knockoutRules:
    "Cada confronto tem duas partidas, trocando os lados. Se o placar ficar igual, há uma partida de desempate com lados sorteados. Se ela der empate, avança quem jogou em segundo.",
  round:
    "{players, plural, =2 {Final} =4 {Semifinal} =8 {Quartas de final} =16 {Oitavas de final} other {Fase de #}}",
  firstGame: "{round}, partida 1 de 2: {first} x {second}.",
  secondGame: "{round}, partida 2 de 2: {first} {score} {second}.",
  decider:
    "{round}, desempate: {first} x {second}. Os lados foram sorteados, e {second} leva o confronto se der empate.",
  tie: "{first} {score} {second}",
  awaitingOpponent: "Na próxima fase, à espera: {players}",
  semiFinalists: "Semifinalistas: {players}",
  runnerUp: "Vice: {players}",
  leavingKnockout:
    "A cada partida, aviso quem vai jogar. Se você sair ou não fizer nenhuma jogada, está fora.",
  arenaRules:
    "Por {minutes} minutos, você recebe uma nova partida assim que acaba a anterior. Vitória vale 2 pontos, e empate vale 1. Após duas vitórias seguidas, os pontos dobram. Quando o tempo acaba, as partidas em andamento vão até o fim e contam.",
  arenaGame: "Arena: {first} ({firstPoints}) x {second} ({secondPoints}).",
  row: "{place}º {player} · {points, plural, =0 {# pontos} one {# ponto} other {# pontos}}",
  doubling: "×2",
  paused: "em pausa",
  removed: "fora",
  morePlayers: "…e mais {count, plural, one {# pessoa} other {# pessoas}}",
  playing: "Jogando agora",
  endsAt: "A arena fecha {ends}. As partidas já iniciadas ainda contam.",
  leavingArena:
    "Entre quando quiser. Se tocar em Sair, você fica em pausa após a partida e mantém seus pontos.",
  hasPaused: "{player} fica sem nova partida até tocar em Entrar.",
  closing: "Acabou o tempo. As partidas em andamento ainda contam.",
  callingOff: "O torneio foi cancelado. As partidas em andamento ainda contam.",
  noWinner: "O torneio acabou sem campeão. Ninguém conquistou o título no tabuleiro.",
  game: "{first} x {second}",
  moreGames: "…e mais {count, plural, one {# partida} other {# partidas}}: {list}",
  wins: "{player} venceu o torneio",
  shareTitle: "{players} dividem o título",
});
