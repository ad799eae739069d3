/** The code that runs inside the sandbox, and the report's styles, are bundled as text. */
export const AS_TEXT = { ".py": "text", ".guest.js": "text", ".css": "text" } as const;
