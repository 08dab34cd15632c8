import { expect, it } from "vitest";
import { drawMessage } from "../../preview/html/message.js";
import { openDiscord } from "../discord/parlour.js";

const MARKUP = `"'><script>x</script>`;

async function drawn(body) {
  const { discord, channel } = await openDiscord();
  const player = discord.player("eve", channel, MARKUP);
  const message = channel.add({ ...body, content: body.content.replace("@eve", `${player}`) }, "webhook");
  message.answers = { player: player.id, command: MARKUP };
  return drawMessage(message, player, discord).markup;
}

it("draws markup as text, wherever in a message it is", async () => {
  const options = [{ label: MARKUP, value: "1" }];
  const markup = await drawn({
    content: `${MARKUP} @eve **${MARKUP}** \`${MARKUP}\`\n\`\`\`\n${MARKUP}\n\`\`\`\n-# ${MARKUP}\nhttps://example.test/a`,
    attachments: [{ data: Buffer.from("png"), description: MARKUP }],
    components: [
      { components: [{ type: 2, style: 1, label: MARKUP, custom_id: MARKUP }] },
      { components: [{ type: 3, placeholder: MARKUP, options }] },
      { components: [{ type: 5, placeholder: "" }] },
    ],
  });
  expect(markup).not.toMatch(/<script|"'|href/);
  expect(markup.match(/&#60;script/g)).toHaveLength(16);
});

it.each([
  ["### Title", '<div class="heading3">Title</div>'],
  ["a\n-# note", 'a\n<span class="subtext">note</span>'],
  ["\\*\\*a\\*\\*", ">**a**<"],
  ["1️⃣❤️", 'src="/emoji/31-20e3.svg" alt="1️⃣"><img class="emoji" src="/emoji/2764.svg"'],
  [`<t:${Date.UTC(2030, 0, 15, 12, 10) / 1000}:R>`, "<time>in 10 minutes</time>"],
])("draws %j as Discord does", async (content, expected) => {
  expect(await drawn({ content })).toContain(expected);
});
