import { describe, expect, it } from "vitest";
import { SECOND } from "../../src/kit/time.js";
import { board, mockedFrontEnd, pending, secret, settle } from "./mocks.js";

const STAMP = board(0).stamp;
const asking = (line = "say") => ({
  ...secret("Type it", { stamp: STAMP }),
  box: { title: ["Say"], label: ["What"], line },
});

const submission = (value, more = {}) => ({
  type: 5,
  data: { custom_id: "1:abcd1234:0:say", components: [{ type: 18, component: { type: 4, value } }] },
  ...more,
});

describe("a box to type in", () => {
  it("opens as a modal that carries the stamp", async () => {
    const { host, press, sent, request } = mockedFrontEnd();
    host.handle.mockResolvedValue(asking());
    await press();
    expect(sent()).toEqual(["callback 9"]);
    expect(request.mock.calls[0][0].body.data).toMatchObject({ custom_id: "1:abcd1234:0:say", title: "Say" });
  });

  it("comes back as a typed press, which edits the board in place", async () => {
    const { host, receive, sent } = mockedFrontEnd();
    await receive(submission("four", { message: { flags: 0 } }));
    expect(host.handle.mock.calls[0][0]).toMatchObject({
      line: "say four",
      press: { stamp: STAMP, typed: true },
    });
    expect(sent()).toEqual(["callback 7: board 0"]);
  });

  it("is answered by a new message if a slash command opened it", async () => {
    const { receive, sent } = mockedFrontEnd();
    await receive(submission("four"));
    expect(sent()).toEqual(["callback 4: board 0"]);
  });

  it("gives way to its post once the press has been deferred", async () => {
    const { host, press, sent, clock } = mockedFrontEnd();
    const slow = pending();
    host.handle.mockReturnValue(slow.promise);
    const pressing = press();
    await settle();
    clock.advance(2 * SECOND);
    slow.resolve(asking());
    await pressing;
    expect(sent()).toEqual(["callback 6", "follow t1 private: Type it"]);
  });

  it("gives way to its post in answer to another box, or if its line is too long to carry", async () => {
    const { host, receive, press, sent } = mockedFrontEnd();
    host.handle.mockResolvedValueOnce(asking()).mockResolvedValueOnce(asking("x".repeat(100)));
    await receive(submission(" ", { message: { flags: 0 } }));
    await press();
    expect(sent()).toEqual(["callback 4 private: Type it", "callback 4 private: Type it"]);
  });
});
