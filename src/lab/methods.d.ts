/** Made at build time by scripts/method-sources.js. */
declare module '*?methods' {
  const methods: import('./trace/listing.ts').Methods;
  export default methods;
}
