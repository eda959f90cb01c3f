/** A bad file or a failed job. The user sees its message, and no stack trace. */
export class Problem extends Error {}

/** A command line that cannot be right, whatever the files hold. */
export class UsageProblem extends Problem {}
