import { expect, test } from 'vitest'
import { parseContact } from './contact/channels.ts'
import { safeUrl } from './link.ts'
import { parseVideo } from './video/hosts.ts'

const ID = 'dQw4w9WgXcQ'
const HEX = '0123456789abcdef0123456789abcdef'
const YOUTUBE = `https://www.youtube-nocookie.com/embed/${ID}`
const VIMEO = 'https://player.vimeo.com/video/76979871'
const RUTUBE = `https://rutube.ru/play/embed/${HEX}`
const VK = 'https://vkvideo.ru/video_ext.php?oid=-1&id=2'

// biome-ignore format: links by the player that they lead to
const PLAYERS = {
  [YOUTUBE]: [`https://www.youtube.com/watch?v=${ID}`, `m.youtube.com/watch?app=desktop&v=${ID}&list=PL1`, `http://music.youtube.com/watch?v=${ID}`, ` youtu.be/${ID}?si=x `, `youtube.com/shorts/${ID}`, `youtube.com/live/${ID}?feature=share`, `youtube.com/embed/${ID}`, `youtube.com/v/${ID}`, `www.youtube-nocookie.com/embed/${ID}`, `HTTPS://YOUTU.BE/${ID}`],
  [`${YOUTUBE}?start=90`]: [`youtu.be/${ID}?t=90`, `youtube.com/watch?v=${ID}&t=90s`, `youtube.com/watch?v=${ID}#t=1m30s`, `<iframe width="560" src="https://www.youtube.com/embed/${ID}?si=x&amp;start=90" allowfullscreen></iframe>`],
  [`${YOUTUBE}?start=3723&end=4000`]: [`youtu.be/${ID}?t=1h2m3s&end=4000`],
  [`${VIMEO}?dnt=1`]: ['vimeo.com/76979871', 'vimeo.com/channels/staffpicks/76979871', 'vimeo.com/groups/12/videos/76979871', 'vimeo.com/album/5/video/76979871', 'vimeo.com/showcase/5/video/76979871/', '//player.vimeo.com/video/76979871'],
  [`${VIMEO}?h=1234567890&dnt=1#t=65s`]: ['vimeo.com/76979871/1234567890#t=1m5s', 'player.vimeo.com/video/76979871?h=1234567890#t=65s'],
  [RUTUBE]: [`rutube.ru/video/${HEX}/`, `rutube.ru/shorts/${HEX}/`, `rutube.ru/live/video/${HEX}/`, `rutube.ru/play/embed/${HEX}`, `rutube.ru/embed/${HEX}`],
  [`${RUTUBE}?p=KEY&t=90`]: [`rutube.ru/video/private/${HEX}/?p=KEY&t=90`, `rutube.ru/live/video/private/${HEX}/?t=90&p=KEY`],
  'https://rutube.ru/play/embed/8083783': ['rutube.ru/play/embed/8083783', 'rutube.ru/video/embed/8083783'],
  [VK]: ['vk.com/video-1_2', 'm.vk.ru/clip-1_2', 'vksport.vkvideo.ru/video-1_2?list=ln-a', 'new.vk.com/feed?z=video-1_2%2Fabc%2Fpl_-1', 'vk.com/clips/name?z=clip-1_2', 'vk.com/video_ext.php?oid=-1&id=2', 'vkvideo.ru/playlist/-1_5/video-1_2', 'vkvideo.ru/live-1_2'],
  'https://vkvideo.ru/video_ext.php?oid=1&id=2': ['vk.com/video1_2'],
  [`${VK}&hash=H&t=00h01m30s`]: ['vk.com/video_ext.php?oid=-1&id=2&hash=H&t=1m30s'],
}

test.each(Object.entries(PLAYERS).flatMap(([player, links]) => links.map((link) => [link, player])))(
  '%s is a video',
  (link, player) => {
    expect(parseVideo(link)?.player).toBe(player)
    expect(parseVideo(parseVideo(link).url).player).toBe(player)
  },
)

// biome-ignore format: a plain list
test.each([
  '', 'youtube.com', 'youtube.com/embed/videoseries?list=PL1', 'youtube.com/embed/live_stream?channel=x', 'youtube.com/watch?v=short', `notyoutube.com/watch?v=${ID}`, `youtube.com.example.org/watch?v=${ID}`, `https://youtube.com@example.org/watch?v=${ID}`, `javascript://youtube.com/watch?v=${ID}`,
  'vimeo.com/event/5', 'vimeo.com/showcase/5', 'vimeo.com/album/5', 'rutube.ru/plst/5', 'rutube.ru/channel/5/', 'rutube.ru/u/name', 'rutube.ru/video/person/5', 'vk.com/durov', 'vk.com/video_ext.php?oid=x&id=2', 'example.org/film.mp4',
])('"%s" is no video', (link) => {
  expect(parseVideo(link)).toBeNull()
})

test.each([
  ['example.org/a b', 'https://example.org/a%20b'],
  ['example.org:8080/x', 'https://example.org:8080/x'],
  ['пример.рф', 'https://xn--e1afmkfd.xn--p1ai/'],
  ['me@example.org', 'mailto:me@example.org'],
  ['tel:112', 'tel:112'],
  ...[
    ' JavaScript:alert(1)',
    'java\nscript:alert(1)',
    'data:text/html,x',
    'file:///etc',
    'just words',
    'word',
    `a.org/${'x'.repeat(2000)}`,
  ].map((typed) => [typed, null]),
])('a link typed as %j is %s', (typed, url) => {
  expect(safeUrl(typed)).toBe(url)
})

test.each([
  ['phone', '+7 (900) 123‑45-67', 'tel:+79001234567'],
  ['phone', 'call me', undefined],
  ['email', ' иван@школа.рф ', 'mailto:иван@школа.рф'],
  ['email', 'a@b.org?bcc=c@d.org', undefined],
  ['social', 'https://m.vk.com/name', 'https://m.vk.com/name'],
  ['social', 't.me/name', undefined],
  ['messenger', '@name', 'https://t.me/name'],
  ['messenger', 'wa.me.example.org/1', undefined],
])('a %s contact of "%s" leads to %s', (channel, address, href) => {
  expect(parseContact(channel, address)?.href).toBe(href)
})
