import { expect, test, type Player } from "./player";

async function followHint(player: Player): Promise<void> {
  await player.click("Hint");
  await player.click(/press now/, player.board);
}

test("plays a level by hints, and goes on to a harder one", async ({ player, page }) => {
  const score = page.getByRole("region", { name: "Score" });
  await player.open();
  const solving = await player.lights();
  await player.choose("Play");
  await expect(score).toContainText("Par 3");
  const level = await player.lights();
  await player.tap("Row 3, column 3");
  await expect(score).toContainText("Presses 1");
  await player.click("Undo");
  await player.expectLights(level);

  await followHint(player);
  await page.reload();
  await expect(score).toContainText("Presses 1");
  await followHint(player);
  await followHint(player);
  await expect(player.prompt).toHaveText("Perfect! Solved in 3, the fewest.");
  await player.expectLights("0".repeat(25));
  await player.click("Next level");
  await expect(score).toContainText("Par 4");

  await player.setNumber("Par", 16);
  await player.click("New level");
  await expect(page.getByRole("alert")).toContainText(
    "No board under these rules needs exactly 16",
  );
  await player.choose("Solve");
  await player.expectLights(solving);
});

test("turns dials backwards, and refuses locked ones", async ({ player }) => {
  await player.open(
    "v=1&mode=play&preset=dials&size=1x4&reversible=1&goal=0&locked=0001&level=1100&board=0000",
  );
  await player.tap("Dial 4", "Dial 1");
  await player.expectLights("2200");
  await player.choose("Backwards");
  await player.tap("Dial 1", "Dial 1");
  await expect(player.prompt).toHaveText("Solved in 3: 2 over par.");
  await player.click("Restart");
  await player.expectLights("1100");
  await player.choose("Forwards");
  await followHint(player);
  await expect(player.prompt).toHaveText("Perfect! Solved in 1, the fewest.");
});

test("goes on past the hardest par, and says when there are no levels", async ({ player }) => {
  await player.open("v=1&mode=play&size=1x1&level=1&moves=0&board=0");
  await expect(player.prompt).toHaveText("Perfect! Solved in 1, the fewest.");
  await player.click("Next level");
  await player.expectLights("1");
  await player.click("Play the board from Solve");
  await expect(player.prompt).toContainText("already solved");
  await player.open("v=1&mode=play&size=2&buttons=n-n&board=00");
  await expect(player.prompt).toContainText("These rules have no levels");
});
