import { say } from "../en/settings.js";
import { translate } from "../translation.js";

export const settings = translate(say, {
  aZone: "um fuso horário",
  unknownZone:
    "Não conheço nenhum fuso horário chamado {typed}. Tente uma cidade grande perto de você, como {city}, um nome como {name} ou uma diferença de UTC, como {offset}.",
  whichZone: "Isso pode ser mais de um fuso horário. Você quis dizer {zones}?",
  title: "Configurações deste servidor",
  zone: "Fuso horário: {zone}. Os jogos do dia mudam à meia-noite de lá, para quem não tem fuso próprio.",
  language: "Idioma: {language}. O que todo mundo vê aparece nesse idioma.",
  noLanguage:
    "Idioma: <code>automático</code>. O que todo mundo vê segue o idioma deste servidor no Discord.",
  digestHere:
    "Resumo: <code>aqui</code>. Os resultados de ontem saem aqui todo dia às 9h, se alguém jogou. O próximo sai {time}.",
  digestElsewhere: "Resumo: ligado, em {channel}. O próximo sai {time}.",
  digestOff: "Resumo: <code>desligado</code>.",
  digestRefused:
    "Resumo: <code>desligado</code>. Ele se desligou porque não consegui mais postar em {channel}.",
  soloPublic: "Solo: <code>público</code>. Todo mundo vê partidas solo, estatísticas e tabelas.",
  soloPrivate:
    "Solo: <code>privado</code>. Novas partidas solo, estatísticas e tabelas só aparecem para quem pedir.",
  digestHereButton: "Postar o resumo aqui",
  digestOffButton: "Desligar o resumo",
  soloPublicButton: "Tornar solo público",
  soloPrivateButton: "Tornar solo privado",
  noServer: "As configurações são de cada servidor. Para o seu fuso horário, use {me}.",
  mayNotChange: "Só quem tem a permissão Gerenciar servidor pode mudar estas configurações.",
  mayNotReset: "Só quem tem a permissão Gerenciar servidor pode zerar as estatísticas.",
  cannotPost:
    "Não consigo postar neste canal, então nada mudou. Preciso estar no servidor, com as permissões Ver canal e Enviar mensagens aqui. Em um tópico privado, mencione o Parlour em uma mensagem para adicioná-lo ao tópico.",
  askToStartSeason:
    "Começar uma nova temporada de {games}? Os resultados, pontos e ratings de todo mundo aqui voltam à estaca zero, e não dá para desfazer. As sequências no jogo do dia e as tabelas desta semana ficam.",
  askToRemovePlayer:
    "Remover a pontuação de {player} em {games}? Neste servidor, essa pessoa perde os resultados, os pontos, os ratings e as posições nas tabelas desta semana, e não dá para desfazer.",
  startSeasonButton: "Começar temporada",
  removePlayerButton: "Remover a pontuação",
  cancelButton: "Cancelar",
  seasonStarted: "Começou uma nova temporada de {games}.",
  playerRemoved: "A pontuação de {player} em {games} foi removida.",
  resetOutOfDate: "As estatísticas daqui foram zeradas depois dessa pergunta, então nada mudou.",
});
