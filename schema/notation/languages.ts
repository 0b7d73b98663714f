// biome-ignore format: a table
/** What code may be written in: a name, and what else a fence may call it. The keys are stored: never rename one. */
export const CODE_LANGUAGES = {
  python: ['Python', 'py'],
  pascal: ['Pascal', 'pas', 'delphi'],
  c: ['C'],
  cpp: ['C++', 'c++'],
  csharp: ['C#', 'c#', 'cs'],
  java: ['Java'],
  kotlin: ['Kotlin', 'kt'],
  javascript: ['JavaScript', 'js', 'jsx'],
  typescript: ['TypeScript', 'ts', 'tsx'],
  html: ['HTML, XML', 'xml', 'svg'],
  css: ['CSS'],
  sql: ['SQL'],
  php: ['PHP'],
  go: ['Go', 'golang'],
  rust: ['Rust', 'rs'],
  swift: ['Swift'],
  ruby: ['Ruby', 'rb'],
  lua: ['Lua'],
  r: ['R'],
  matlab: ['MATLAB'],
  haskell: ['Haskell', 'hs'],
  basic: ['Visual Basic', 'vb', 'vba'],
  bash: ['Bash', 'sh', 'shell'],
  json: ['JSON'],
  yaml: ['YAML', 'yml'],
  latex: ['LaTeX', 'tex'],
} satisfies Record<string, [name: string, ...aliases: string[]]>

export type CodeLanguage = keyof typeof CODE_LANGUAGES

export const CODE_LANGUAGE_IDS = Object.keys(CODE_LANGUAGES) as CodeLanguage[]

/** The language that a fence names, if it is one of these. */
export function languageNamed(name: string): CodeLanguage | undefined {
  const wanted = name.toLowerCase()
  return CODE_LANGUAGE_IDS.find((id) => id === wanted || CODE_LANGUAGES[id].includes(wanted))
}
