"""Files that Pyodide runs, at build time or in the page. They import nothing from swapsolve."""
