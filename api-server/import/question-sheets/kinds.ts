import { wordsOf } from '#schema/text.ts'

/** The names of types in Quizizz's sheet, in our template and in our editor. */
const KINDS = {
  choice:
    /^(multiplechoice|mcq?|single|(single)?choice|quiz|trueo?r?false|выбор(ответа)?|одинответ|викторина|тест|верно(или)?неверно)$/,
  several: /^(checkbox(es)?|multi(ple)?(select)?|msq|несколькоответов|множественныйвыбор)$/,
  typed:
    /^(fill(in)?(the)?blanks?|fib|text|shortanswer|typ(e|ed|ing)(answer)?|openquestion|открытыйвопрос|вводответа|краткийответ)$/,
  number: /^(number|numeric(al)?|число|числовой(ответ|вопрос)?)$/,
  essay: /^(openended|essay|textwall|свободныйответ|стенаответов|эссе)$/,
  poll: /^(poll|survey|опрос|голосование)$/,
  cloud: /^(wordcloud|облакослов)$/,
  order: /^((correct|re)?order(ing)?|(правильный)?порядок|последовательность)$/,
  match: /^(match(ing|thepairs)?|пары|сопоставление|соответствие)$/,
  draw: /^(draw(ing)?|рисунок)$/,
}

export type RowKind = keyof typeof KINDS

export function kindOf(name: string): RowKind | undefined {
  const form = wordsOf(name.slice(0, 100)).join('')
  return (Object.keys(KINDS) as RowKind[]).find((kind) => KINDS[kind].test(form))
}
