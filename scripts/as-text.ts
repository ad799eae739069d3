/** The code that runs inside the sandbox is bundled as text. */
export const AS_TEXT = { ".py": "text", ".guest.js": "text" } as const;
