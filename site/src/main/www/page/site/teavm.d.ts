// What the site uses of TeaVM's runtime, which the build writes beside this file.

export function load(module: Uint8Array): Promise<{ exports: { answer(exchange: object): void } }>;
