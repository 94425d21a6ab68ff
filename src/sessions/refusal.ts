/** Something a player asked for that cannot be done. Its message is for them, and is no fault. */
export class Refusal extends Error {}
