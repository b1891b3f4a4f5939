/** The error with which a promise rejects. Fails when it resolves. */
export const refusalOf = (promise) =>
  promise.then(
    (value) => Promise.reject(new Error(`Expected a refusal, but got ${JSON.stringify(value).slice(0, 200)}`)),
    (error) => error,
  );
