/** The build gives such a module as text: its script or style sheet with all that it imports, made for a browser. */
declare module "*?bundle" {
  const text: string;
  export default text;
}
