title: {ko: 스팸 필터, en: Spam filter}
positive: {ko: 스팸, en: spam}
negative: {ko: 정상 메일, en: genuine}
counts: {tp: 54, fp: 1, fn: 9, tn: 136}
illustrative: true
scene: inbox
unit: {ko: 통, en: message|messages}
story:
  ko: 스팸으로 찍힌 메일은 아무도 열어 보지 않는 휴지통으로 갑니다.
  en: Whatever the filter calls spam goes to a bin that nobody opens.
cost:
  false_alarm: {ko: 중요한 메일이 사라집니다, en: An important email is binned}
  miss: {ko: 스팸 한 통을 직접 지웁니다, en: You delete the spam yourself}
focus: precision
verdict:
  ko: 광고는 지우면 그만, 합격 통지를 버리면 큰일 남!
  en: Better a few adverts than one lost job offer.
