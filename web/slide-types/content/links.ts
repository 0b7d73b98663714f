/** Makes a slide's links to other slides work. `places` says where each of those is. */
export const linksTo = (places: Record<string, number>, go: (place: number) => void) => (slideId: string) => {
  const place = places[slideId]
  return place === undefined ? undefined : () => go(place)
}
