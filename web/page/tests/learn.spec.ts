import { expect, test } from "./player";

test("chases row by row, and reads the table", async ({ player, page }) => {
  const lesson = page.getByRole("region", { name: "Lesson" });
  await player.open();
  await player.choose("Learn");
  await expect(page.getByRole("row")).toHaveCount(1 + 7);
  await player.click("Start the lesson");
  await expect(lesson).toContainText("Chase: press in row 2");
  await expect(player.light("Row 1, column 2")).toHaveAccessibleName(/outlined/);
  await expect(player.light("Row 2, column 2")).toHaveAccessibleName(/press/);
  for (let step = 0; step < 3; step++) await player.click("Next step");
  await expect(lesson).toContainText("Read what is left");
  await player.expectLights("00000/00000/00000/00000/11011");
  const yours = page.getByRole("row", { name: /Yours/ });
  await expect(yours).toHaveAccessibleName("1 1 0 1 1 3 Yours");
  for (let step = 0; step < 5; step++) await player.click("Next step");
  await player.expectLights("0".repeat(25));
  await expect(lesson).toContainText("That leaves 5 presses, the fewest possible.");
});

test("teaches rules that have no chase", async ({ player, page }) => {
  await player.open("v=1&mode=learn&preset=merlin&size=3x3&board=000000000");
  await expect(page.getByRole("region", { name: "Single lights" })).toContainText("of 9 lines");
  await expect(page.getByRole("img", { name: "Row 1, column 1", exact: true })).toBeVisible();
  await player.pick("Pilot Brothers");
  await expect(page.getByRole("region", { name: "Lesson" })).toContainText("Count along the lines");
});
