import { expect, test } from 'playwright/test'
import { faultsOf } from './look.ts'

const NARROW = 'width: 40px; white-space: nowrap'

test('the checks find each kind of fault, and pass what is meant', async ({ page }) => {
  await page.setContent(`<html lang="en"><title>Faults</title><main>
    <p style="${NARROW}; overflow: hidden">Cut off here</p>
    <p style="${NARROW}; overflow: hidden; text-overflow: ellipsis">My profile</p>
    <p style="${NARROW}; overflow: hidden; text-overflow: ellipsis">A user's long name</p>
    <p style="${NARROW}; background: yellow">Out of its box</p>
    <p style="width: 40px; overflow-wrap: anywhere">Unbreakable</p>
    <select aria-label="Order" style="width: 60px"><option>Newest first</option></select>
    <p>menu.home</p><p>Left: {{count}}</p><p>example.org</p>
    <p style="color: #ddd">Pale</p>
    <div style="width: 3000px; height: 1px"></div>`)
  expect((await faultsOf(page)).faults).toEqual([
    'the page overflows',
    'untranslated: menu.home',
    'untranslated: Left: {{count}}',
    'cut: Cut off here',
    'shortened: My profile',
    'spilled: Out of its box',
    'broken: Unbreakable',
    'shortened: Newest first',
    expect.stringMatching(/^color-contrast: .*Pale/),
  ])
})
