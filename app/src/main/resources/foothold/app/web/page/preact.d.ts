// The types of preact.js, which comes from its WebJar.
export * from "preact";
