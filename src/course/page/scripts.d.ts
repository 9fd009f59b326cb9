/** Made at build time by scripts/sandbox-script.js. */
declare module 'virtual:*-script' {
  const script: string;
  export default script;
}
