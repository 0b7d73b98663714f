/** The same for addresses that reach one inbox: with a `+tag`, and in the forms that Gmail and Yandex treat as one. */
export function mailboxOf(email: string): string {
  const at = email.lastIndexOf('@')
  const [name, domain] = [email.slice(0, at).replace(/\+.*/, ''), email.slice(at + 1)]
  if (/^(gmail|googlemail)\.com$/.test(domain)) return `${name.replaceAll('.', '')}@gmail.com`
  if (/^(ya\.ru|yandex\.(ru|com|by|kz))$/.test(domain)) return `${name.replaceAll('-', '.')}@yandex.ru`
  return `${name}@${domain}`
}
