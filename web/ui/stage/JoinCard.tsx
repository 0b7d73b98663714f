import { useMemo } from 'react'
import { useTranslation } from 'react-i18next'
import { encode } from 'uqr'
import { variables } from '../css-variables.ts'
import { joinAddress, spacedCode } from './code.ts'
import classes from './JoinCard.module.css'

export function Qr({ link }: { link: string }) {
  const { t } = useTranslation()
  const { size, path } = useMemo(() => {
    const { data, size } = encode(link, { border: 3, ecc: 'M' })
    const cells = data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
    return { size, path: cells.join('') }
  }, [link])
  return (
    <svg
      className={classes.qr}
      viewBox={`0 0 ${size} ${size}`}
      role="img"
      aria-label={t('room.qr', { link })}
    >
      <path d={path} shapeRendering="crispEdges" />
    </svg>
  )
}

/** The QR code, with the address and the code large beside it. */
export function JoinCard({ link, code }: { link: string; code: string }) {
  const { t } = useTranslation()
  const address = joinAddress(link)
  return (
    <div className={classes.card}>
      <Qr link={link} />
      <div>
        <p className={classes.step}>{t('room.scanOrOpen')}</p>
        <p className={classes.address} style={variables({ '--letters': address.length })}>
          {address}
        </p>
        <p className={classes.step}>{t('room.andEnter')}</p>
        <p className={classes.code}>{spacedCode(code)}</p>
      </div>
    </div>
  )
}
