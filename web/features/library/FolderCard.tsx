import { IconFolderFilled } from '@tabler/icons-react'
import type { ReactNode } from 'react'
import { useTranslation } from 'react-i18next'
import type { Folder } from '#schema/api/library.ts'
import { Card } from '../../ui/Cards.tsx'
import { SlidePicture } from '../../ui/slide/SlidePicture.tsx'
import classes from './FolderCard.module.css'

export function FolderCard({ folder, ...card }: { folder: Folder; tick: ReactNode; menu: ReactNode }) {
  const { t } = useTranslation()
  const picture = (
    <span className={classes.picture}>
      <IconFolderFilled className={classes.icon} />
      <span className={classes.covers}>
        {folder.covers.map((cover, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a cover has no identity but its place
          <SlidePicture key={index} scene={cover} />
        ))}
      </span>
    </span>
  )
  const details = `${t('folders.folder')} · ${t('library.decks', { count: folder.presentationCount })}`
  return <Card {...card} {...{ picture, details }} name={folder.name} open={`/folder/${folder.id}`} />
}
