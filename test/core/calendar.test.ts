import { expect } from 'chai';
import { dayNumber, isDailyDate, isDate, streakOf, weekdayOf } from '../../src/core/calendar.js';

describe('The calendar', () => {
  it('agrees with Date from 1970 to past 2100', () => {
    for (let day = 0; day < 50_000; day += 3) {
      const date = new Date(day * 86_400_000);
      expect([dayNumber(date.toISOString().slice(0, 10)), weekdayOf(day)]).to.eql([day, (date.getUTCDay() + 6) % 7]);
    }
  });

  it('knows real dates', () => {
    const dates = [
      '2024-02-29',
      '2000-02-29',
      '2025-02-29',
      '2100-02-29',
      '2025-04-31',
      '2025-13-01',
      '2025-3-9',
      '1969-12-31',
      7,
    ];
    expect(dates.filter(isDailyDate)).to.eql(['2024-02-29', '2000-02-29']);
    expect(dates.filter(isDate)).to.eql(['2024-02-29', '2000-02-29', '1969-12-31']);
  });

  it('counts a streak up to today, yesterday or, after a flight west, tomorrow', () => {
    const dates = ['2025-02-25', '2025-02-27', '2025-02-28', '2025-02-28', '2025-03-01'];
    const streaks = ['2025-02-28', '2025-03-01', '2025-03-02', '2025-03-03'].map((today) => streakOf(dates, today));
    expect(streaks).to.eql([3, 3, 3, 0]);
  });
});
