// Protects slow actions from a double click.

/**
 * Returns a function that does nothing while an earlier call of it is still running.
 * @template {unknown[]} Arguments
 * @param {(...values: Arguments) => Promise<void>} action
 * @returns {(...values: Arguments) => Promise<void>}
 */
export function oneAtATime(action) {
  let isRunning = false;
  return async (...values) => {
    if (isRunning) return;
    isRunning = true;
    try {
      await action(...values);
    } finally {
      isRunning = false;
    }
  };
}
