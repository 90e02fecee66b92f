/** Bad input, or work past a limit. The message reads "place: reason". */
export class LightsOutError extends Error {
  override readonly name = "LightsOutError";
  /** Where the fault is, such as "puzzle, line 3, column 2". May be empty. */
  readonly place: string;
  /** What is wrong, and how to cure it where that is known. */
  readonly reason: string;

  constructor(place: string, reason: string) {
    super(place ? `${place}: ${reason}` : reason);
    this.place = place;
    this.reason = reason;
  }
}
