import { say } from "../en/preferences.js";
import { translate } from "../translation.js";

export const preferences = translate(say, {
  title: "Suas preferências, em todos os servidores",
  ownZone: "Fuso horário: {zone}. Seus jogos do dia mudam à meia-noite de lá.",
  noZone:
    "Fuso horário: você ainda não escolheu, então aqui seus jogos do dia seguem {zone}. Para escolher: {me}.",
  ownLanguage: "Idioma: {language}. O que só você vê aparece nesse idioma.",
  noLanguage:
    "Idioma: <code>automático</code>. O que só você vê aparece no idioma do seu aparelho. Para escolher: {me}.",
  boardsInEmoji: "Tabuleiros: <code>emoji</code>. Eles aparecem desenhados.",
  boardsInWords:
    "Tabuleiros: <code>palavras</code>. Eles são descritos em frases curtas, para leitor de tela. Se mais gente joga no mesmo tabuleiro, a descrição chega só para você. Em uma partida já começada, use o <code>show</code> dela uma vez.",
});
