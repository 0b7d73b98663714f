// From code to tokens. This is all of highlight.js that is bundled, and only `engines.ts` may import it.
import type { LanguageFn } from 'highlight.js'
import hljs from 'highlight.js/lib/core'
import bash from 'highlight.js/lib/languages/bash'
import c from 'highlight.js/lib/languages/c'
import cpp from 'highlight.js/lib/languages/cpp'
import csharp from 'highlight.js/lib/languages/csharp'
import css from 'highlight.js/lib/languages/css'
import pascal from 'highlight.js/lib/languages/delphi'
import go from 'highlight.js/lib/languages/go'
import haskell from 'highlight.js/lib/languages/haskell'
import java from 'highlight.js/lib/languages/java'
import javascript from 'highlight.js/lib/languages/javascript'
import json from 'highlight.js/lib/languages/json'
import kotlin from 'highlight.js/lib/languages/kotlin'
import latex from 'highlight.js/lib/languages/latex'
import lua from 'highlight.js/lib/languages/lua'
import matlab from 'highlight.js/lib/languages/matlab'
import php from 'highlight.js/lib/languages/php'
import python from 'highlight.js/lib/languages/python'
import r from 'highlight.js/lib/languages/r'
import ruby from 'highlight.js/lib/languages/ruby'
import rust from 'highlight.js/lib/languages/rust'
import sql from 'highlight.js/lib/languages/sql'
import swift from 'highlight.js/lib/languages/swift'
import typescript from 'highlight.js/lib/languages/typescript'
import basic from 'highlight.js/lib/languages/vbnet'
import html from 'highlight.js/lib/languages/xml'
import yaml from 'highlight.js/lib/languages/yaml'
import type { CodeLanguage } from '#schema/notation/languages.ts'
import type { Role, Token } from './code-colors.ts'

// biome-ignore format: a list
const GRAMMARS: Record<CodeLanguage, LanguageFn> = {
  python, pascal, c, cpp, csharp, java, kotlin, javascript, typescript, html, css, sql, php,
  go, rust, swift, ruby, lua, r, matlab, haskell, basic, bash, json, yaml, latex,
}
for (const [name, grammar] of Object.entries(GRAMMARS)) hljs.registerLanguage(name, grammar)

/** The scopes of highlight.js that each role stands for. */
const SCOPES: Record<Role, string> = {
  plain: 'subst',
  keyword: 'keyword doctag name selector-tag template-tag',
  string: 'string regexp char code',
  number: 'number literal symbol bullet',
  comment: 'comment quote',
  name: 'title section selector-id selector-class selector-pseudo',
  type: 'type built_in meta attr attribute variable template-variable',
}
const ROLES = new Map(
  Object.entries(SCOPES).flatMap(([role, scopes]) => scopes.split(' ').map((scope) => [scope, role as Role])),
)
const ESCAPES: Record<string, string> = {
  '&amp;': '&',
  '&lt;': '<',
  '&gt;': '>',
  '&quot;': '"',
  '&#x27;': "'",
}

/** The tokens add up to the code. */
export function highlight(code: string, language: CodeLanguage): Token[] {
  const { value } = hljs.highlight(code, { language, ignoreIllegals: true })
  const tokens: Token[] = []
  const open: Role[] = []
  // Its markup is only spans around escaped text.
  for (const [piece, scope] of value.matchAll(/<span class="(?:hljs-)?([\w-]*)[^>]*>|<\/span>|[^<]+/g)) {
    const role = open.at(-1) ?? 'plain'
    if (scope !== undefined) open.push(ROLES.get(scope) ?? role)
    else if (piece === '</span>') open.pop()
    else tokens.push({ role, text: piece.replace(/&[#\w]+;/g, (entity) => ESCAPES[entity] ?? entity) })
  }
  return tokens
}
