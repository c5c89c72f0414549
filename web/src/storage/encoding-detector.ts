// This wrapper is loaded on demand. chardet is CommonJS, and a direct import of it would compile to
// code in the npm package whose export other bundlers drop as unused.

export { analyse } from 'chardet';
