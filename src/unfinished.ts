/**
 * Tracks promises, so that a caller can wait until all have settled. It keeps a count and not a Set of promises,
 * because a busy Set keeps finished results in memory until the next full garbage collection.
 */
export class Unfinished {
  private count = 0;
  private readonly waiting: (() => void)[] = [];

  track<T>(work: Promise<T>): Promise<T> {
    this.count++;
    work.then(this.release, this.release);
    return work;
  }

  async idle(): Promise<void> {
    while (this.count > 0) await new Promise<void>((resolve) => this.waiting.push(resolve));
  }

  private readonly release = (): void => {
    if (--this.count === 0) for (const resolve of this.waiting.splice(0)) resolve();
  };
}
