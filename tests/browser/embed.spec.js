import { once } from "node:events";
import { createServer } from "node:http";
import markdown from "markdown-it";
import { expect, test } from "./fixtures.js";

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("a README on another origin draws a blinker and sees it turn", async ({ page, site, game }) => {
    let html = "";
    const host = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
    await once(host.listen(0, "127.0.0.1"), "listening");
    const readme = `http://localhost:${host.address().port}/`;

    site.createAdmin("admin@example.org", "a long password");
    await page.request.post("/login", { form: { email: "admin@example.org", password: "a long password" } });
    await page.goto("/boards");
    await page.getByLabel("The page it will be on").fill(readme);
    await game.press("Make the board");
    const boardPage = page.url();
    html = markdown().render(await page.getByLabel("Markdown").inputValue());

    await page.goto(readme);
    const cell = (row, column) => page.locator("img").nth(row * 7 + column);
    const follow = (link) => Promise.all([page.waitForEvent("load"), link.click()]);
    for (const column of [2, 3, 4]) await follow(cell(3, column));
    const [alive, dead] = [await cell(3, 2).screenshot(), await cell(2, 3).screenshot()];
    expect(alive).not.toEqual(dead);
    await follow(page.getByRole("link", { name: "Step" }));
    expect(page.url()).toBe(readme);
    expect([await cell(3, 2).screenshot(), await cell(2, 3).screenshot()]).toEqual([dead, alive]);

    await page.goto(boardPage);
    await page.getByRole("link", { name: "Play your own copy" }).click();
    await expect(page.locator("dd")).toHaveText(["1", "3", "46"]);
    host.closeAllConnections();
    host.close();
  });
});

test("the copy button copies the snippet", async ({ page, game, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.goto("/boards");
  await game.press("Make the board");
  await game.press("Copy Markdown");
  await expect(page.getByRole("status")).toHaveText("Copied.");
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    await page.getByLabel("Markdown").inputValue(),
  );
});
