/** Ids are stored and appear in URLs: never renumber them. 0 stands for "all" in filters. */
export const CATEGORIES = [
  { id: 1, key: 'business' },
  { id: 2, key: 'games' },
  { id: 3, key: 'education' },
  { id: 4, key: 'work' },
  { id: 5, key: 'quizzes' },
  { id: 6, key: 'brainstorming' },
  { id: 7, key: 'lessons' },
  { id: 8, key: 'holidays' },
  { id: 9, key: 'meetings' },
  { id: 10, key: 'surveys' },
  { id: 11, key: 'warmup' },
  { id: 12, key: 'other' },
] as const

export const QUIZ_CATEGORY = 5
export const OTHER_CATEGORY = 12

export function isCategory(id: unknown): id is number {
  return CATEGORIES.some((category) => category.id === id)
}
