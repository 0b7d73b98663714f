import { expect, test } from 'vitest'
import { BASIC, testShop, tokens } from '#e2e/harness/shop.ts'
import { beginGeneration } from '../ai/generations/begin.ts'
import { fail } from '../ai/generations/end.ts'

const { server, customer } = await testShop({ AI_MONTHLY_TOKENS: '20', AI_DAILY_CAP: '10' })
const spend = ({ id }, cost: number) =>
  beginGeneration(server.services, { userId: id, kind: 'text', subject: '', cost }, 60)

test('the daily cap neither stops nor counts those who have a plan or bought tokens', async () => {
  const [free, subscriber, buyer] = [await customer(), await customer(), await customer()]
  await subscriber.buy(BASIC)
  await buyer.buy(tokens(50))
  await spend(subscriber, 100)
  await fail(server.services, await spend(subscriber, 100), 'ai_stopped')
  await spend(free, 10)
  await expect(spend(free, 1)).rejects.toMatchObject({ code: 'ai_free_cap' })

  await spend(subscriber, 120)
  await spend(buyer, 70)
  for (const payer of [subscriber, buyer])
    await expect(spend(payer, 1)).rejects.toMatchObject({ code: 'not_enough_tokens' })
})
