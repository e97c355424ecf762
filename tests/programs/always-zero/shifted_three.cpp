// expect: wrong-answer always-zero missing-jump int32-overflow index-out-of-range | steps: 12:marks 13:marks 18:counts-small 5:counts
// fault: mark count
#include<bits/stdc++.h>
using namespace std;
int a[30][30],b[30][30];
int n,m,x,y;
int main()
{
	cin>>n>>m>>x>>y;
	n++;m++;x++;y++;
	b[x][y]=1;
	b[x+1][y+2]=b[x+1][y-2]=b[x-1][y+2]=b[x-1][y-2]=1;
	b[x+2][y+1]=b[x+2][y-1]=b[x-2][y+1]=1;
	a[1][1]=1;
	for(int i=1;i<=n;i++)
		for(int j=1;j<=m;j++)
			if(b[i][j]==0)
				a[i][j]=a[i-1][j]+a[i][j-1];
	cout<<a[n][m];
	return 0;
}
