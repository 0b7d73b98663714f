import { expect } from 'playwright/test'
import { deleteAccount } from '#schema/api/account.ts'
import { shareWith } from '#schema/api/sharing.ts'
import { createAccount, PASSWORD, question } from '../harness/api.ts'
import { button, field, inspect, openAs, resize, test } from '../harness/browser.ts'
import { choose, saveState, strip, together } from '../harness/editor.ts'
import { content, words } from '../harness/slides.ts'

const panel = (page) => page.getByRole('complementary', { name: /^(Комментарии|Comments)$/ })
const texts = (page) => panel(page).locator('li > p')

async function send(page, text) {
  await page.keyboard.insertText(text)
  await page.keyboard.press('Control+Enter')
}

test('two editors discuss a slide, online and off, and a reader follows on a phone', async ({
  device,
  server,
}) => {
  const slides = [content(words('Дроби')), question('Сколько будет ½ + ¼?', ['=¾', '⅓'])]
  const { owner, editor, id, mine, theirs, sockets } = await together({ device, server }, slides)
  const [asked, later] = ['Не слишком ли <b>сложно</b> для пятого класса?', 'Добавить картинку с пиццей']

  await theirs.keyboard.press('Control+Alt+m')
  await expect(field(theirs, 'Комментарий к слайду 1')).toBeFocused()
  await theirs.keyboard.insertText(later)
  await inspect(theirs, 'comments-empty')
  await strip(theirs).nth(1).click({ button: 'right' })
  await theirs.getByRole('menuitem', { name: 'Прокомментировать слайд' }).click()
  await expect(field(theirs, 'Комментарий к слайду 2')).toBeFocused()
  await send(theirs, 'я'.repeat(2001))
  await expect(panel(theirs).getByRole('alert')).toContainText('не больше 2000 символов')
  await theirs.keyboard.press('Control+a')
  await send(theirs, asked)

  await button(mine, '1 открытое обсуждение на слайде 2').click()
  await expect(panel(mine).getByRole('article', { name: 'Олег' })).toContainText(asked)

  // Both reply at once, one of them offline and across a reload.
  sockets.cut()
  for (const [page, text] of [
    [mine, 'Мы это уже проходили.'],
    [theirs, 'Могу заменить на ½ + ½.'],
  ]) {
    await button(page, 'Ответить').click()
    await send(page, text)
    await expect(button(page, 'Ответить')).toBeFocused()
  }
  await theirs.reload()
  await strip(theirs).first().click()
  await theirs.keyboard.press('Control+Alt+m')
  await expect(field(theirs, 'Комментарий к слайду 1')).toHaveValue(later)
  await button(theirs, 'Отправить').click()
  sockets.restore()
  await expect(texts(mine)).toHaveText([asked, 'Мы это уже проходили.', 'Могу заменить на ½ + ½.'])

  await theirs.keyboard.press('Control+Alt+Shift+a')
  await expect(texts(theirs)).toHaveCount(4)
  await expect(button(theirs, /автор — Мария/)).toHaveCount(0)
  await button(theirs, /^Слайд 2 Сколько/).click()
  await expect(strip(theirs).nth(1)).toHaveAttribute('aria-current', 'true')
  await button(theirs, /автор — Олег/)
    .last()
    .click()
  await theirs.getByRole('menuitem', { name: 'Изменить' }).click()
  await expect(field(theirs, 'Текст комментария')).toBeFocused()
  await send(theirs, ' Или оставим.')
  await expect(panel(mine).getByRole('listitem').last()).toContainText(/изменено.*½\. Или оставим\./)
  await inspect(theirs, 'comments-deck')

  await button(mine, 'Вопрос решён').click()
  await expect(button(theirs, 'Комментарии: 1 открытое обсуждение')).toBeVisible()
  await theirs.getByRole('tab', { name: 'Решённые · 1' }).click()
  await expect(panel(theirs)).toContainText('Решено: Мария')
  await theirs.emulateMedia({ colorScheme: 'dark' })
  await inspect(theirs, 'comments-resolved-dark')
  await button(theirs, 'Открыть снова').click()
  await theirs.keyboard.press('Escape')
  await expect(button(theirs, 'Комментарии: 2 открытых обсуждения')).toBeFocused()

  // The owner deletes another's comment. Deleting its slide takes the other thread away, until that is undone.
  await button(mine, '1 открытое обсуждение на слайде 1').click()
  await choose(mine, /автор — Олег/, 'Удалить')
  await expect(mine.getByRole('dialog')).toContainText('нельзя отменить')
  await button(mine, 'Удалить').click()
  await expect(panel(mine).getByRole('tabpanel')).toBeFocused()
  await strip(mine).nth(1).click()
  await mine.keyboard.press('Delete')
  await expect(button(theirs, 'Комментарии')).toBeVisible()
  await mine.keyboard.press('Control+z')
  await expect(texts(mine)).toHaveCount(3)
  await expect(saveState(mine)).toHaveText('Сохранено')

  await resize(mine, { width: 320, height: 640 })
  await mine.goto(`${owner.origin}/`)
  await mine.getByRole('link', { name: 'Новые комментарии к презентации «Урок»: 3' }).click()
  await button(mine, 'Ответить').click()
  await inspect(mine, 'comments-phone')

  await theirs.close()
  await editor.call(deleteAccount, { body: { password: PASSWORD } })
  const reader = await createAccount(server.origin, 'Vera', 'en')
  await owner.call(shareWith, { body: { presentation_id: id, email: reader.user.email, role: 'reader' } })
  const phone = await openAs(await device({ viewport: { width: 360, height: 740 } }), reader, `/editor/${id}`)
  await button(phone, 'Comments: 1 open thread').click()
  await expect(panel(phone).getByRole('listitem')).toHaveText([/Deleted account/, /Мария/, /Deleted account/])
  await expect(panel(phone).getByRole('button')).toHaveText(['', /^Slide 2/])
  await inspect(phone, 'comments-reader')
})
